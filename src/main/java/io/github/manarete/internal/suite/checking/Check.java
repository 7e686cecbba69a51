package io.github.manarete.internal.suite.checking;

import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.reading.SuiteFiles;
import io.github.manarete.internal.suite.reading.SuiteReader;
import io.github.manarete.internal.suite.running.Runners;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;

/** One run over suite files and folders. */
public final class Check {
    private final Runners runners;
    private final ScenarioFilter selection;
    private final int threads;
    private final List<CheckListener> listeners;
    private final BiFunction<SuiteRunner, Suite.Item, ScenarioResult> playing;
    private ResultCounts totals = ResultCounts.NONE;

    private record Chosen(Suite suite, List<Suite.Item> scenarios) {}

    private record Running(Suite suite, List<CompletableFuture<ScenarioResult>> results) {}

    public Check(Runners runners, ScenarioFilter selection, int threads, List<CheckListener> listeners) {
        this(runners, selection, threads, listeners, SuiteRunner::run);
    }

    /** A check with its own way of playing a scenario, which is called on several threads at once. */
    public Check(
            Runners runners,
            ScenarioFilter selection,
            int threads,
            List<CheckListener> listeners,
            BiFunction<SuiteRunner, Suite.Item, ScenarioResult> playing) {
        this.playing = playing;
        this.runners = runners;
        this.selection = selection;
        this.threads = threads;
        this.listeners = List.copyOf(listeners);
    }

    public ResultCounts run(List<Path> paths) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Suite>> reading = files(paths).stream()
                    .map(file -> CompletableFuture.supplyAsync(() -> SuiteReader.read(file), pool))
                    .toList();
            List<Chosen> chosen = choose(suites(reading));
            int count =
                    chosen.stream().mapToInt(each -> each.scenarios().size()).sum();
            listeners.forEach(listener -> listener.started(count));
            if (count > 0) {
                play(chosen, pool);
            }
        } finally {
            pool.shutdownNow();
        }
        listeners.forEach(listener -> listener.finished(totals));
        return totals;
    }

    private Collection<Path> files(List<Path> paths) {
        Map<Path, Path> files = new LinkedHashMap<>();
        for (Path path : paths) {
            try {
                SuiteFiles.under(path)
                        .forEach(file -> files.putIfAbsent(file.toAbsolutePath().normalize(), file));
            } catch (InputException e) {
                unusable(e);
            }
        }
        return files.values();
    }

    private List<Suite> suites(List<CompletableFuture<Suite>> reading) {
        List<Suite> suites = new ArrayList<>();
        for (CompletableFuture<Suite> suite : reading) {
            try {
                suites.add(suite.join());
            } catch (CompletionException e) {
                if (!(e.getCause() instanceof InputException problem)) {
                    throw e;
                }
                unusable(problem);
            }
        }
        return suites;
    }

    private List<Chosen> choose(List<Suite> suites) {
        List<Chosen> chosen = new ArrayList<>();
        int wanted = 0;
        for (Suite suite : suites) {
            List<Suite.Item> scenarios = new ArrayList<>();
            for (Suite.Item scenario : suite.scenarios()) {
                if (selection.wants(scenario) && selection.shard().has(wanted++)) {
                    scenarios.add(scenario);
                }
            }
            if (!scenarios.isEmpty()) {
                chosen.add(new Chosen(suite, scenarios));
            }
        }
        if (wanted == 0 && !suites.isEmpty()) {
            unusable(selection.nothingIn(suites));
        }
        return chosen;
    }

    private void play(List<Chosen> chosen, ExecutorService pool) {
        try {
            runners.load();
        } catch (InputException e) {
            unusable(e);
            return;
        }
        Deque<Running> running = new ArrayDeque<>();
        for (Chosen next : chosen) {
            start(next, pool).ifPresent(running::add);
            // A suite may bring a rule base of its own, so only a few are under way at a time.
            if (running.size() > threads) {
                report(running.remove());
            }
        }
        running.forEach(this::report);
    }

    private Optional<Running> start(Chosen chosen, ExecutorService pool) {
        try {
            SuiteRunner runner = runners.of(chosen.suite());
            runners.takeNotices().forEach(notice -> listeners.forEach(listener -> listener.noted(notice)));
            return Optional.of(new Running(
                    chosen.suite(),
                    chosen.scenarios().stream()
                            .map(scenario -> CompletableFuture.supplyAsync(() -> playing.apply(runner, scenario), pool))
                            .toList()));
        } catch (InputException e) {
            unusable(e);
            return Optional.empty();
        }
    }

    private void report(Running running) {
        List<ScenarioResult> results = new ArrayList<>();
        for (CompletableFuture<ScenarioResult> pending : running.results()) {
            ScenarioResult result = pending.join();
            results.add(result);
            listeners.forEach(listener -> listener.scenarioFinished(result));
        }
        totals = totals.plus(results);
        listeners.forEach(listener -> listener.suiteFinished(running.suite(), results));
    }

    private void unusable(InputException problem) {
        totals = totals.plusUnusable();
        listeners.forEach(listener -> listener.unusable(problem));
    }
}
