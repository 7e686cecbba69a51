package io.github.manarete.internal.carddata;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.zip.GZIPInputStream;

/** Streams the text of a file too large to read at once, however it was saved. */
final class JsonText extends Reader {
    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
    private static final int BUFFER = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder = UTF_8.newDecoder();
    private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).flip();
    private final CharBuffer chars = CharBuffer.allocate(BUFFER).flip();
    private boolean ended;

    private JsonText(InputStream in) {
        this.in = in;
    }

    /** The stream's text, unzipped and without its byte-order mark. */
    static BufferedReader of(InputStream stream) throws IOException {
        InputStream in = new BufferedInputStream(stream, BUFFER);
        int start = peek(in);
        if (start == 0x1f8b) {
            in = new BufferedInputStream(new GZIPInputStream(in, BUFFER), BUFFER);
            start = peek(in);
        }
        Reader decoded;
        if (start == 0xfffe || (start & 0xff) == 0) {
            decoded = new InputStreamReader(in, UTF_16LE);
        } else if (start == 0xfeff || start >> 8 == 0) {
            decoded = new InputStreamReader(in, UTF_16BE);
        } else {
            decoded = new JsonText(in);
        }
        BufferedReader text = new BufferedReader(decoded, BUFFER);
        text.mark(1);
        if (text.read() != 0xfeff) {
            text.reset();
        }
        return text;
    }

    private static int peek(InputStream in) throws IOException {
        in.mark(2);
        int two = in.read() << 8 | in.read();
        in.reset();
        return two;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended && !bytes.hasRemaining()) {
                return -1;
            }
            decodeMore();
        }
        int count = Math.min(length, chars.remaining());
        chars.get(into, offset, count);
        return count;
    }

    /** Reads UTF-8, and any byte that is not UTF-8 as Windows-1252. */
    private void decodeMore() throws IOException {
        bytes.compact();
        byte[] more = in.readNBytes(bytes.remaining());
        ended = more.length < bytes.remaining();
        bytes.put(more).flip();
        chars.clear();
        while (decoder.decode(bytes, chars, ended).isError()) {
            chars.put(new String(new byte[] {bytes.get()}, WINDOWS_1252));
        }
        chars.flip();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
