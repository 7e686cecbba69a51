package io.github.manarete;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.host.simulation.TestDecks;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Opens, plays and closes many games over one engine, on many threads and then on one. See docs/embedding.md. */
final class Soak {
    private static final int TURNS = 2;
    private static final int ROUNDS = 10;
    private static final long MOST_GROWTH = 4 << 20;

    private Soak() {}

    /** Takes the number of games and of threads, and fails if the heap grows or the results differ. */
    public static void main(String[] args) throws InterruptedException, ExecutionException {
        int each = Integer.parseInt(args[0]) / ROUNDS;
        long[] heap = new long[ROUNDS];

        long[] hashes = new long[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            hashes[round] = play(round * each, each, Integer.parseInt(args[1]));
            System.gc();
            heap[round] =
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
            System.out.printf("%d games: %.1f MB in use%n", (round + 1) * each, heap[round] / 1048576.0);
        }
        if (heap[ROUNDS - 1] - heap[0] > MOST_GROWTH) {
            throw new AssertionError("the heap has grown");
        }
        for (int round = 0; round < ROUNDS; round++) {
            if (play(round * each, each, 1) != hashes[round]) {
                throw new AssertionError("one thread gives other results from game " + round * each + " on");
            }
        }
        System.out.println("One thread gives the same results.");
    }

    /** A hash of the digests of these games, in their order. */
    static long play(int first, int count, int threads) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<String>> digests = IntStream.range(first, first + count)
                    .mapToObj(game -> pool.submit(() -> play(game)))
                    .toList();
            long hash = 0;
            for (Future<String> digest : digests) {
                hash = 31 * hash + Long.parseUnsignedLong(digest.get(), 16);
            }
            return hash;
        } finally {
            pool.shutdown();
        }
    }

    private static String play(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        try (Game game =
                Tables.ENGINE.start(Position.fromDecks(TestDecks.drawn(seed).subList(0, 2), 0, seed))) {
            while (!game.isOver() && game.board().turn().number() <= TURNS) {
                game.answer(game.legalAnswers().random(random.nextLong()));
            }
            return game.digest();
        }
    }
}
