package io.github.manarete.internal.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.files.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Fetches Scryfall's Oracle Cards export. Nothing else in Manarete uses the network. */
final class Download {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final int POLL_MILLIS = 100;
    private static final int OK = 200;
    private static final int TOO_MANY_REQUESTS = 429;
    private static final Duration LOCKED_OUT = Duration.ofSeconds(30);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final String TRY =
            "Your cards are unchanged. Try later, or download the file yourself and run \"manarete cards import FILE\".";

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final String userAgent;
    private final Watcher watcher;

    private enum Part {
        INDEX("application/json", 1),
        EXPORT("*/*", 1024);

        private final String accept;
        private final long megabytes;

        Part(String accept, long megabytes) {
            this.accept = accept;
            this.megabytes = megabytes;
        }
    }

    /** Where the export is, and its size as the index states it, or 0. */
    private record Export(URI address, long bytes) {}

    /** Whoever waits for the download. */
    interface Watcher {
        /** This many bytes have come, of a total that is negative if it is not known. */
        void received(long bytes, long total);

        /** Must let this much time pass, as the server has asked. */
        void pause(Duration time) throws InterruptedException;
    }

    Download(String userAgent, Watcher watcher) {
        this.userAgent = userAgent;
        this.watcher = watcher;
    }

    /**
     * Reads the export that the bulk-data object at this address points to.
     *
     * @throws InputException unless all of it arrives and most of it can be read
     */
    CardFile fetch(URI index) {
        URI address = index;
        try {
            Path file = Files.createTempFile("manarete", ".download");
            file.toFile().deleteOnExit();
            CardFile cards;
            try {
                Export export = exportOf(index, file);
                address = export.address();
                save(address, Part.EXPORT, file);
                // A cut between two gzip members shows in nothing else, unless the reply states its own length.
                if (Files.size(file) < export.bytes()) {
                    throw new IOException(
                            "it is cut off after " + Files.size(file) + " of " + export.bytes() + " bytes");
                }
                cards = CardFile.read(address.toString(), file);
            } finally {
                Files.deleteIfExists(file);
            }
            cards.requireWhole();
            if (cards.badRecords() > cards.count()) {
                throw new IOException("most records cannot be read, as here: "
                        + cards.problems().get(0).problem());
            }
            return cards;
        } catch (InputException e) {
            throw new InputException(address.toString(), e.line(), 0, "the download failed: " + e.problem(), TRY, e);
        } catch (IOException e) {
            throw new InputException(address.toString(), 0, 0, "the download failed: " + e.getMessage(), TRY, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException(address.toString(), 0, 0, "the download was interrupted", TRY, e);
        }
    }

    private Export exportOf(URI index, Path file) throws IOException, InterruptedException {
        if (!Set.of("https", "http").contains(String.valueOf(index.getScheme())) || index.getHost() == null) {
            throw new IOException("this is not an https address");
        }
        URI answering = save(index, Part.INDEX, file);
        try {
            JsonNode reply = new ObjectMapper().readTree(file.toFile());
            String given = reply.path("jsonl_download_uri").asText();
            if (given.isEmpty()) {
                throw new IOException("the reply has no \"jsonl_download_uri\"");
            }
            URI export = answering.resolve(given);
            boolean sameServer = answering.getScheme().equals(export.getScheme())
                    && answering.getAuthority().equals(export.getAuthority());
            if (!sameServer && (!"https".equals(export.getScheme()) || export.getHost() == null)) {
                throw new IOException("the reply points to " + export + ", which is not an https address");
            }
            return new Export(export, reply.path("compressed_size").asLong());
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw new IOException("the reply is not a description of a bulk file", e);
        }
    }

    /**
     * Saves a whole reply, and returns the address that gave it. It tries again only once after a 429, since a client
     * that keeps asking may be banned.
     */
    private URI save(URI address, Part part, Path file) throws IOException, InterruptedException {
        HttpResponse<Path> reply = get(address, part, file);
        if (reply.statusCode() == TOO_MANY_REQUESTS) {
            Duration asked = Duration.ofSeconds(
                    NumberUtils.toInt(reply.headers().firstValue("Retry-After").orElse("")));
            if (asked.compareTo(LONGEST_WAIT) <= 0) {
                watcher.pause(asked.compareTo(LOCKED_OUT) > 0 ? asked : LOCKED_OUT);
                reply = get(address, part, file);
            }
        }
        int status = reply.statusCode();
        if (status != OK) {
            throw new IOException(
                    "the server answered " + status + (status == TOO_MANY_REQUESTS ? " (too many requests)" : ""));
        }
        return reply.uri();
    }

    private HttpResponse<Path> get(URI address, Part part, Path file) throws IOException, InterruptedException {
        Files.write(file, new byte[0]);
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("User-Agent", userAgent)
                .header("Accept", part.accept)
                .build();
        AtomicLong total = new AtomicLong(-1);
        Future<HttpResponse<Path>> reply = client.sendAsync(request, head -> {
            head.headers().firstValueAsLong("Content-Length").ifPresent(total::set);
            return HttpResponse.BodySubscribers.ofFile(file);
        });
        try {
            follow(reply, part, file, total);
            return reply.get();
        } catch (ExecutionException e) {
            throw new IOException(why(e), e);
        } finally {
            reply.cancel(true);
        }
    }

    /** Reports progress until the reply is whole. The client has no limit of its own on a body's size or silence. */
    private void follow(Future<?> reply, Part part, Path file, AtomicLong total)
            throws IOException, InterruptedException, ExecutionException {
        long size = 0;
        long grewAt = System.nanoTime();
        for (boolean done = false; !done; ) {
            done = isDone(reply);
            long now = Files.size(file);
            if (now > part.megabytes << 20) {
                throw new IOException("it is over the limit of " + part.megabytes + " MB");
            }
            if (now > size) {
                size = now;
                grewAt = System.nanoTime();
                if (part == Part.EXPORT) {
                    watcher.received(size, total.get());
                }
            } else if (!done && System.nanoTime() - grewAt > TIMEOUT.toNanos()) {
                throw new IOException("nothing came for " + TIMEOUT.toSeconds() + " seconds");
            }
        }
    }

    private static boolean isDone(Future<?> reply) throws InterruptedException, ExecutionException {
        try {
            reply.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException e) {
            return false;
        }
    }

    /** The client's failures to connect have no message. */
    private static String why(ExecutionException failure) {
        Throwable cause = ExceptionUtils.getRootCause(failure);
        if (cause instanceof UnresolvedAddressException) {
            return "the host was not found";
        }
        if (failure.getCause() instanceof ConnectException) {
            return "the server could not be reached";
        }
        return cause instanceof EOFException ? "it is cut off" : String.valueOf(cause.getMessage());
    }
}
