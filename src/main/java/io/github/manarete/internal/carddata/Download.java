package io.github.manarete.internal.carddata;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.manarete.internal.text.InputException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Set;

/** Fetches Scryfall's Oracle Cards export. Nothing else in Manarete uses the network. */
public final class Download {
    private static final int TIMEOUT_MILLIS = 30_000;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final Duration LOCKED_OUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final int MAX_INDEX = 1 << 20;
    private static final long MAX_EXPORT = 1L << 30;
    private static final String TRY =
            "Your cards are unchanged. Try later, or download the file yourself and run \"manarete cards import FILE\".";

    private final String userAgent;
    private final Watcher watcher;

    /** Whoever waits for the download. */
    public interface Watcher {
        /** This many bytes have come, of a total that is negative if it is not known. */
        void received(long bytes, long total);

        /** Must let this much time pass, as the server has asked. */
        void pause(Duration time) throws InterruptedException;
    }

    public Download(String userAgent, Watcher watcher) {
        this.userAgent = userAgent;
        this.watcher = watcher;
    }

    /**
     * Reads the export that the bulk-data object at this address points to.
     *
     * @throws InputException unless all of it arrives and most of it can be read
     */
    public CardFile fetch(URI index) {
        URI address = index;
        try {
            address = exportOf(index);
            CardFile cards;
            try (InputStream in = open(address, "*/*", true)) {
                cards = CardFile.read(address.toString(), in);
            }
            if (cards.badRecords() > cards.count()) {
                throw new IOException("most records cannot be read, as here: "
                        + cards.problems().get(0).problem());
            }
            return cards;
        } catch (InputException e) {
            throw new InputException(address.toString(), e.line(), 0, e.problem(), TRY, e);
        } catch (IOException e) {
            String why = e instanceof UnknownHostException ? "the host was not found" : e.getMessage();
            throw new InputException(address.toString(), 0, 0, "the download failed: " + why, TRY, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException(address.toString(), 0, 0, "the download was interrupted", TRY, e);
        }
    }

    private URI exportOf(URI index) throws IOException, InterruptedException {
        if (!Set.of("https", "http").contains(String.valueOf(index.getScheme())) || index.getHost() == null) {
            throw new IOException("this is not an https address");
        }
        try (InputStream in = open(index, "application/json", false)) {
            String given = new ObjectMapper()
                    .readTree(in.readNBytes(MAX_INDEX))
                    .path("jsonl_download_uri")
                    .asText();
            if (given.isEmpty()) {
                throw new IOException("the reply has no \"jsonl_download_uri\"");
            }
            URI export = index.resolve(given);
            boolean sameServer = index.getScheme().equals(export.getScheme())
                    && index.getAuthority().equals(export.getAuthority());
            if (!sameServer && (!"https".equals(export.getScheme()) || export.getHost() == null)) {
                throw new IOException("the reply points to " + export + ", which is not an https address");
            }
            return export;
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw new IOException("the reply is not a description of a bulk file", e);
        }
    }

    /** Tries again only once after a 429, since a client that keeps asking may be banned. */
    private InputStream open(URI address, String accept, boolean watched) throws IOException, InterruptedException {
        HttpURLConnection reply = get(address, accept);
        if (reply.getResponseCode() == TOO_MANY_REQUESTS) {
            Duration asked = Duration.ofSeconds(reply.getHeaderFieldInt("Retry-After", 0));
            if (asked.compareTo(LONGEST_WAIT) <= 0) {
                reply.disconnect();
                watcher.pause(asked.compareTo(LOCKED_OUT) > 0 ? asked : LOCKED_OUT);
                reply = get(address, accept);
            }
        }
        int status = reply.getResponseCode();
        if (status != HttpURLConnection.HTTP_OK) {
            reply.disconnect();
            throw new IOException(
                    "the server answered " + status + (status == TOO_MANY_REQUESTS ? " (too many requests)" : ""));
        }
        return watched ? new Counted(reply.getInputStream(), reply.getContentLengthLong()) : reply.getInputStream();
    }

    private HttpURLConnection get(URI address, String accept) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        connection.setRequestProperty("User-Agent", userAgent);
        connection.setRequestProperty("Accept", accept);
        return connection;
    }

    /** Reports progress, and notices a body that ends early, which the connection takes for its end. */
    private final class Counted extends FilterInputStream {
        private final long total;
        private long count;

        Counted(InputStream in, long total) {
            super(in);
            this.total = total;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int read = in.read(into, offset, length);
            if (read < 0 && count < total) {
                throw new IOException("it ended after " + count + " of " + total + " bytes");
            }
            count += Math.max(read, 0);
            if (count > MAX_EXPORT) {
                throw new IOException("it is over the limit of 1 GB");
            }
            watcher.received(count, total);
            return read;
        }
    }
}
