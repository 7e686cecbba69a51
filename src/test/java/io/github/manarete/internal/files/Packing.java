package io.github.manarete.internal.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** The ways in which a file may be packed. */
public enum Packing {
    GZIP,
    ZIP,
    XZ,
    BZIP2;

    public byte[] of(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out =
                switch (this) {
                    case GZIP -> new GZIPOutputStream(bytes);
                    case ZIP -> new ZipOutputStream(bytes);
                    case XZ -> new XZOutputStream(bytes, new LZMA2Options(0));
                    case BZIP2 -> new BZip2CompressorOutputStream(bytes, 1);
                }) {
            if (out instanceof ZipOutputStream zip) {
                zip.putNextEntry(new ZipEntry("contents"));
            }
            out.write(contents);
        }
        return bytes.toByteArray();
    }
}
