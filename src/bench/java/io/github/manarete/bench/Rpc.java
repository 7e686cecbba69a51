package io.github.manarete.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.manarete.AutoPass;
import io.github.manarete.Engine;
import io.github.manarete.Game;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Position;
import io.github.manarete.fact.Question;
import io.github.manarete.internal.files.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The same Pauper games through the Java API and through a {@code manarete rpc} process. The client answers for both
 * players, who pass automatically, and picks at random among the listed answers.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseSerialGC")
@Warmup(iterations = 7, time = 5)
@Measurement(iterations = 4, time = 5)
@State(Scope.Thread)
public class Rpc {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int MOST_LISTED = 16;
    private static final int MOST_MOVES = 10_000;

    /** Whether the client also reads the asked player's view at each decision. */
    @Param({"false", "true"})
    public boolean views;

    /** An engine in this process. */
    @State(Scope.Thread)
    public static class Library {
        final Engine engine = Engine.builder().cards(Benchmarks.cards()).build();
        final Position.Deck[] decks = {engine.deck("Player 1", lists().get(0)), engine.deck("Player 2", lists().get(1))
        };
    }

    /** The launcher's process. */
    @State(Scope.Thread)
    public static class Server {
        final List<String> decks = lists();
        Process process;
        BufferedReader responses;
        Writer requests;

        @Setup
        public void start() throws IOException {
            process = new ProcessBuilder(
                            "bin/manarete", "rpc", "--cards", Benchmarks.cards().toString())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            responses = process.inputReader(StandardCharsets.UTF_8);
            requests = process.outputWriter(StandardCharsets.UTF_8);
            call("game.list", List.of());
        }

        JsonNode call(String method, Object params) throws IOException {
            requests.write(
                    JSON.writeValueAsString(Map.of("jsonrpc", "2.0", "id", 0, "method", method, "params", params)));
            requests.write('\n');
            requests.flush();
            JsonNode response = JSON.readTree(responses.readLine());
            if (!response.has("result")) {
                throw new IOException(method + " failed: " + response);
            }
            return response.path("result");
        }

        @TearDown
        public void stop() throws IOException, InterruptedException {
            requests.close();
            process.waitFor();
        }
    }

    private static List<String> lists() {
        return Stream.of("pauper-elves", "pauper-madness-burn")
                .map(name -> TextFiles.read(Benchmarks.shared("data/decks/" + name + ".txt")))
                .toList();
    }

    @Benchmark
    public String gameByJava(Library library, Games.Seeds seeds, Blackhole used) {
        long seed = seeds.next();
        SplittableRandom random = new SplittableRandom(seed);
        try (Game game = library.engine.start(seed, library.decks)) {
            game.autoPass(1, AutoPass.ALWAYS);
            game.autoPass(2, AutoPass.ALWAYS);
            for (int move = 0; move < MOST_MOVES && !game.isOver(); move++) {
                if (views) {
                    used.consume(game.decision().view());
                }
                List<? extends Answer> answers = game.question().orElseThrow().kind() == Question.Kind.PRIORITY
                        ? game.legalAnswers().actions()
                        : game.legalAnswers().list(MOST_LISTED);
                game.answer(answers.get(random.nextInt(answers.size())));
            }
            return game.digest();
        }
    }

    @Benchmark
    public String gameByRpc(Server server, Games.Seeds seeds, Blackhole used) throws IOException {
        long seed = seeds.next();
        SplittableRandom random = new SplittableRandom(seed);
        JsonNode status = server.call("game.new", Map.of("decks", server.decks, "seed", seed, "autoPass", "always"));
        JsonNode game = status.path("game");
        for (int move = 0; move < MOST_MOVES && !status.path("over").asBoolean(); move++) {
            if (views) {
                used.consume(server.call("game.view", List.of(game, status.at("/question/decider"))));
            }
            JsonNode actions = status.at("/question/actions");
            JsonNode answers =
                    actions.isEmpty() ? server.call("game.legalAnswers", List.of(game, MOST_LISTED)) : actions;
            JsonNode answer = answers.get(random.nextInt(answers.size()));
            status = server.call("game.answer", List.of(game, answer.path("id")));
        }
        String digest = server.call("game.digest", List.of(game)).asText();
        server.call("game.close", List.of(game));
        return digest;
    }
}
