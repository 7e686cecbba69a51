package io.github.manarete.internal.cli;

import io.github.manarete.internal.suite.reading.SuiteFiles;
import io.github.manarete.internal.suite.running.Runners;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Repeats a check whenever a file that it read changes. It polls: the JDK's watch service does that too on macOS, but
 * seconds apart, and misses changes on mounted folders.
 */
final class Watch {
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration SETTLE = Duration.ofMillis(25);

    private final Terminal terminal;
    private final List<Path> suites;
    private final Runners runners;

    /** An editor may save by writing in place or by moving a new file there. */
    private record Stamp(
            FileTime modified, long size, @Nullable Object identity) {}

    Watch(Terminal terminal, List<Path> suites, Runners runners) {
        this.terminal = terminal;
        this.suites = suites;
        this.runners = runners;
    }

    /** Goes on until the thread is interrupted or the output is lost, and returns the last exit status. */
    int repeat(IntSupplier check) {
        List<Map<Path, Stamp>> cards = List.of();
        while (true) {
            // Taken first, so that a save during the check is not missed.
            Map<Path, Map<Path, Stamp>> before = stamps();
            // Reading card data can take seconds, so it is kept until it changes.
            List<Map<Path, Stamp>> cardsNow =
                    runners.cardFiles().stream().map(before::get).toList();
            if (!cardsNow.equals(cards)) {
                cards = cardsNow;
                runners.reloadCards();
            }
            int status = check.getAsInt();
            if (terminal.lostOutput()) {
                return status;
            }
            stamps().forEach(before::putIfAbsent);
            terminal.warn("Watching for changes. Press Ctrl-C to stop.");
            try {
                awaitChange(before);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return status;
            }
            terminal.warn("");
            runners.reload();
        }
    }

    private void awaitChange(Map<Path, Map<Path, Stamp>> before) throws InterruptedException {
        Map<Path, Map<Path, Stamp>> now = stamps();
        while (now.equals(before)) {
            Thread.sleep(POLL.toMillis());
            now = stamps();
        }
        Map<Path, Map<Path, Stamp>> earlier;
        do {
            earlier = now;
            Thread.sleep(SETTLE.toMillis());
            now = stamps();
        } while (!now.equals(earlier));
    }

    private Map<Path, Map<Path, Stamp>> stamps() {
        Map<Path, Map<Path, Stamp>> stamps = new HashMap<>();
        suites.forEach(root -> stamps.put(root, stamps(root)));
        runners.sources().forEach(root -> stamps.put(root, stamps(root)));
        return stamps;
    }

    private static Map<Path, Stamp> stamps(Path root) {
        Map<Path, Stamp> stamps = new HashMap<>();
        try {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            return !folder.equals(root) && hidden(folder)
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
                            if (file.equals(root)
                                    || (!hidden(file) && (SuiteFiles.isSuite(name) || name.endsWith(".drl")))) {
                                stamps.put(
                                        file,
                                        new Stamp(
                                                attributes.lastModifiedTime(),
                                                attributes.size(),
                                                attributes.fileKey()));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException problem) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            // A folder that vanished while it was listed counts as changed, and the check will say what is wrong.
            return Map.of();
        }
        return stamps;
    }

    private static boolean hidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
