package io.github.manarete.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.CardStore;
import io.github.manarete.internal.cards.data.Invented;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code cards import} and {@code cards update} leave in the store. */
class CardsImportTest {
    @TempDir
    Path home;

    private List<CardData> kept() throws IOException {
        try (CardStore store = CardStore.open(home.resolve("cards.zip"))) {
            return store.all().toList();
        }
    }

    @Test
    void aFileThatIsCutOffLeavesTheStoreAlone() throws Exception {
        Path whole = Files.writeString(home.resolve("whole.jsonl"), Invented.LINES);
        Path cut = Files.writeString(home.resolve("cut.jsonl"), Invented.OWL + "\n" + Invented.SPLIT.substring(0, 50));
        assertThat(new Launch(home).run("cards", "import", whole).status()).isZero();

        Run run = new Launch(home).run("cards", "import", cut);

        assertThat(kept()).isEqualTo(Invented.CARDS);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).contains("cut.jsonl:2: this file is cut off", "unchanged");
    }

    @Test
    void aLaterFilesFunnyCardDoesNotHideARealOne() throws Exception {
        Path real = Files.writeString(home.resolve("real.jsonl"), Invented.LINES);
        Path funny = Files.writeString(home.resolve("funny.jsonl"), """
                {"name":"Yon","type_line":"Sorcery","oracle_text":"Wave.","set_type":"funny"}
                """);

        assertThat(new Launch(home).run("cards", "import", real, funny).status())
                .isZero();

        assertThat(kept()).isEqualTo(Invented.CARDS);
    }

    @Test
    void aDownloadThatPausesBetweenGzipMembersIsReadToItsEnd() throws Exception {
        Semaphore goOn = new Semaphore(0);
        HttpServer server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/index", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write("{\"jsonl_download_uri\":\"/export\"}".getBytes(UTF_8));
            }
        });
        server.createContext("/export", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(Invented.gzip(Invented.OWL + "\n"));
                out.flush();
                goOn.acquireUninterruptibly();
                out.write(Invented.gzip(Invented.SPLIT + "\n"));
            }
        });
        server.start();
        String index = "http://127.0.0.1:" + server.getAddress().getPort() + "/index";
        Process process = new Launch(home).start("cards", "update", "--from", index);
        try {
            assertThat(process.inputReader(UTF_8).lines().anyMatch(line -> line.startsWith("Downloaded")))
                    .isTrue();
            // The pause, in which a reader that takes silence for the end would finish.
            Thread.sleep(500);
            goOn.release();

            assertThat(process.waitFor()).isZero();
            assertThat(kept()).isEqualTo(Invented.CARDS);
        } finally {
            goOn.release();
            process.destroy();
            server.stop(0);
        }
    }
}
