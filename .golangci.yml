version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, exhaustive, gocritic, intrange, misspell, nilerr, revive, testifylint, unconvert, unparam, usetesting]
  settings:
    # A switch that dispatches has no default, so that a new case cannot be forgotten.
    # One that picks out a few cases says so with a default.
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [center, centered, color, colors, catalog, catalogs, dialog, program, license]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-strings
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: unused-parameter
        - name: var-naming
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
