package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/kommandant/kommandant/internal/table/webclient"
)

var program = []file{{"kommandant", 0o755, []byte("binary")}}

func TestATarKeepsTheProgramRunnable(t *testing.T) {
	packed, err := packTar("folder", program, time.Now())
	require.NoError(t, err)
	unzipped, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	archive := tar.NewReader(unzipped)
	header, err := archive.Next()
	require.NoError(t, err)
	data, err := io.ReadAll(archive)
	require.NoError(t, err)
	assert.Equal(t, file{"folder/kommandant", 0o755, []byte("binary")}, file{header.Name, header.FileInfo().Mode(), data})
}

func TestAZipHoldsItsFilesInOneFolder(t *testing.T) {
	packed, err := packZip("folder", program, time.Now())
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	data, err := fs.ReadFile(archive, "folder/kommandant")
	require.NoError(t, err)
	assert.Equal(t, "binary", string(data))
}

func TestAReleaseCarriesTheManualAndEveryLicence(t *testing.T) {
	files, err := documents(t.Context(), webclient.Checkout("../.."), nil)
	require.NoError(t, err)
	content := map[string]string{}
	for _, f := range files {
		content[f.name] = string(f.data)
	}
	assert.NotEmpty(t, content["docs/playing/install.md"])
	assert.NotEmpty(t, content["LICENSE"])
	assert.Contains(t, content["THIRD-PARTY.txt"], "==== github.com/hajimehoshi/ebiten/v2: LICENSE")
}
