package io.github.manarete.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.data.Invented;
import io.github.manarete.internal.files.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a mock on loopback. */
class DownloadTest implements Download.Watcher {
    private final List<String> headers = new CopyOnWriteArrayList<>();
    private final List<Duration> pauses = new ArrayList<>();
    private final AtomicInteger refusals = new AtomicInteger();
    private HttpServer server;
    private URI base;
    private volatile String index;
    private volatile byte[] export;
    private volatile int missingBytes;
    private long received;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        base = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
        index = "{\"jsonl_download_uri\":\"" + base + "/export\"}";
        export = Invented.gzip(Invented.LINES);
        server.createContext("/index", exchange -> {
            headers.add(exchange.getRequestHeaders().getFirst("User-Agent") + " "
                    + exchange.getRequestHeaders().getFirst("Accept"));
            reply(exchange, refusals.getAndDecrement() > 0 ? 429 : 200, index.getBytes(UTF_8), 0);
        });
        server.createContext("/export", exchange -> reply(exchange, 200, export, missingBytes));
        server.createContext("/moved", exchange -> {
            String[] statusAndPath = exchange.getRequestURI().getQuery().split("=");
            exchange.getResponseHeaders().add("Location", statusAndPath[1]);
            reply(exchange, Integer.parseInt(statusAndPath[0]), "Moved".getBytes(UTF_8), 0);
        });
        server.start();
    }

    private static void reply(HttpExchange exchange, int status, byte[] body, int missing) throws IOException {
        exchange.sendResponseHeaders(status, body.length + missing);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body);
            out.flush();
        }
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Override
    public void received(long bytes, long total) {
        received = bytes;
    }

    @Override
    public void pause(Duration time) {
        pauses.add(time);
    }

    private CardFile fetch() {
        return new Download("Manarete/1", this).fetch(base.resolve("/index"));
    }

    @Test
    void followsTheIndexAndSaysWhoIsAsking() {
        assertThat(fetch().cards().all()).containsExactlyElementsOf(Invented.CARDS);
        assertThat(headers).containsExactly("Manarete/1 application/json");
        assertThat(received).isEqualTo(export.length);
    }

    @Test
    void waitsOutOneRefusal() {
        refusals.set(1);
        assertThat(fetch().count()).isEqualTo(2);
        assertThat(pauses).containsExactly(Duration.ofSeconds(30));
    }

    @Test
    void givesUpAfterTheSecondRefusal() {
        refusals.set(9);
        assertThatThrownBy(this::fetch).hasMessageContainingAll("429", "unchanged");
        assertThat(headers).hasSize(2);
    }

    @Test
    void refusesABodyThatEndsEarly() {
        export = Invented.LINES.getBytes(UTF_8);
        missingBytes = 100;
        assertThatThrownBy(this::fetch).isInstanceOf(InputException.class).hasMessageContaining("download failed");
    }

    @Test
    void refusesAnExportThatIsShorterThanTheIndexSays() throws IOException {
        index = "{\"jsonl_download_uri\":\"/export\",\"compressed_size\":" + export.length + "}";
        assertThat(fetch().count()).isEqualTo(2);

        export = Invented.gzip(Invented.OWL + "\n");
        assertThatThrownBy(this::fetch).hasMessageContainingAll("cut off after " + export.length, "unchanged");
    }

    @Test
    void refusesHalfAnArchive() {
        export = Arrays.copyOf(export, export.length - 12);
        assertThatThrownBy(this::fetch).isInstanceOf(InputException.class).hasMessageContaining("download failed");
    }

    @Test
    void refusesAnIndexThatPointsNowhere() {
        index = "{\"object\":\"bulk_data\"}";
        assertThatThrownBy(this::fetch).hasMessageContaining("jsonl_download_uri");
    }

    @Test
    void doesNotReadALocalFileThatTheIndexNames(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("cards.jsonl"), Invented.LINES);
        index = "{\"jsonl_download_uri\":\"" + file.toUri() + "\"}";
        assertThatThrownBy(this::fetch).hasMessageContaining("not an https address");
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 302, 303, 307, 308})
    void followsRedirects(int status) {
        index = "{\"jsonl_download_uri\":\"/moved?" + status + "=/export\"}";
        CardFile file = new Download("Manarete/1", this).fetch(base.resolve("/moved?" + status + "=/index"));
        assertThat(file.cards().all()).containsExactlyElementsOf(Invented.CARDS);
        assertThat(headers).containsExactly("Manarete/1 application/json");
    }

    @Test
    void refusesAnExportThatEndsInTheMiddleOfALine() throws IOException {
        export = Invented.gzip(Invented.LINES + Invented.OWL.substring(0, 30));
        assertThatThrownBy(this::fetch).hasMessageContainingAll("export:3", "cut off", "unchanged");
    }

    @Test
    void refusesAnIndexOverItsLimit() {
        index += " ".repeat(1 << 20);
        assertThatThrownBy(this::fetch).hasMessageContaining("over the limit of 1 MB");
    }
}
