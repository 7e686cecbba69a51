package io.github.manarete.internal.suite.running;

import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.data.CardStore;
import io.github.manarete.internal.cards.text.CardCompiler;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.host.rulebook.Rulebook;
import io.github.manarete.internal.suite.reading.Suite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Loads the rules and cards that suites are run on, and keeps them for the next suite that wants the same. It belongs
 * to one thread; the runners that it gives out may be shared.
 */
public final class Runners {
    /** A rule base is large, and most sets of a suite's own rules are wanted once. */
    private static final int MOST_KEPT = 4;

    private final Settings settings;
    private final Map<List<Path>, Loaded> kept = new LinkedHashMap<>();
    private final Set<Path> suitesRules = new LinkedHashSet<>();
    private final Set<String> noted = new HashSet<>();
    private final List<String> notices = new ArrayList<>();
    private @Nullable RuleBase common;
    private @Nullable CardSource data;
    private boolean stale;

    /**
     * What every suite is run on.
     *
     * @param rules DRL on top of the built-in rules
     * @param cards files of card data
     * @param suiteRules whether to load the DRL that a suite names, which is confined
     * @param strict whether a scenario with a warning is an error
     */
    public record Settings(List<Path> rules, List<Path> cards, boolean suiteRules, boolean strict) {
        public static final Settings DEFAULT = new Settings(List.of(), List.of(), true);

        public Settings(List<Path> rules, List<Path> cards, boolean suiteRules) {
            this(rules, cards, suiteRules, false);
        }
    }

    private record Loaded(RuleBase rules, CardSource data, Rulebook rulebook, boolean stale) {}

    public Runners(Settings settings) {
        this.settings = settings;
    }

    /**
     * Compiles what all suites share, so that an error there is reported once.
     *
     * @throws InputException if it cannot be used
     */
    public void load() {
        common();
    }

    /**
     * The runner for a suite.
     *
     * @throws InputException if its rules or cards cannot be used
     */
    public SuiteRunner of(Suite suite) {
        return new SuiteRunner(suite, rulebook(settings.suiteRules() ? rulesOf(suite) : List.of()), settings.strict());
    }

    /** The rules and cards of a suite that brings none. */
    public Rulebook rulebook() {
        return rulebook(List.of());
    }

    /** Has the next use look at the files again. Only those that have changed are compiled. */
    public void reload() {
        stale = true;
        kept.replaceAll((paths, loaded) -> new Loaded(loaded.rules(), loaded.data(), loaded.rulebook(), true));
    }

    /** Has the next use read the {@link #cardFiles()} again. */
    public void reloadCards() {
        data = null;
    }

    /** The files of card data, and the store of imported cards whether or not there is one yet. */
    public List<Path> cardFiles() {
        List<Path> files = new ArrayList<>(settings.cards());
        files.add(CardStore.usualFile());
        return files;
    }

    /** Every file and folder of rules or cards that has been asked for, whether or not it could be used. */
    public Set<Path> sources() {
        Set<Path> sources = new LinkedHashSet<>(suitesRules);
        sources.addAll(settings.rules());
        sources.addAll(cardFiles());
        Optional.ofNullable(System.getProperty(RuleBase.CHECKOUT_PROPERTY))
                .map(Path::of)
                .ifPresent(sources::add);
        return sources;
    }

    /** What the loading since the last call had to say, such as that a user's file replaces a built-in card. */
    public List<String> takeNotices() {
        List<String> taken = List.copyOf(notices);
        notices.clear();
        return taken;
    }

    private List<Path> rulesOf(Suite suite) {
        List<Path> paths =
                suite.rules().stream().map(rules -> rules.path().normalize()).toList();
        suitesRules.addAll(paths);
        for (Suite.RulesPath rules : suite.rules()) {
            if (!Files.exists(rules.path())) {
                throw new InputException(
                        suite.file(),
                        rules.line(),
                        "no such file or folder: " + rules.path(),
                        TextFiles.missing(rules.path()).hint());
            }
        }
        return paths;
    }

    private CardSource data() {
        if (data == null) {
            data = CardSource.gathered(settings.cards(), true, notices::add);
        }
        return data;
    }

    private RuleBase common() {
        if (common == null) {
            settings.cards().stream()
                    .filter(file -> !Files.exists(file))
                    .findFirst()
                    .ifPresent(file -> {
                        throw TextFiles.missing(file);
                    });
            common = (stale ? RuleBase.builtIn().reloaded() : RuleBase.builtIn()).with(settings.rules());
        } else if (stale) {
            common = common.reloaded();
        }
        stale = false;
        return common;
    }

    /** The rule network, the grammar and the card data each take a while, and need nothing of each other. */
    private Rulebook rulebook(RuleBase rules) {
        CompletableFuture<Void> grammar = CompletableFuture.runAsync(CardCompiler::prepare);
        CompletableFuture<?> network = CompletableFuture.supplyAsync(rules::kieBase);
        CardSource cards = data();
        // Whatever went wrong in it does so again when the rules are used.
        network.exceptionally(failure -> null).join();
        // No rule may fire meanwhile, or two threads would initialize the vocabulary's classes at once.
        grammar.join();
        return new Rulebook(rules, cards);
    }

    private Rulebook rulebook(List<Path> paths) {
        Loaded before = kept.get(paths);
        boolean sameCards = before != null && before.data().equals(data);
        if (before != null && !before.stale() && sameCards) {
            return before.rulebook();
        }
        RuleBase rules =
                before == null ? common().withConfined(paths) : before.rules().reloaded();
        Rulebook rulebook =
                before != null && rules.equals(before.rules()) && sameCards ? before.rulebook() : rulebook(rules);
        rulebook.notices().stream().filter(noted::add).forEach(notices::add);
        kept.remove(paths);
        kept.keySet().stream()
                .filter(own -> !own.isEmpty() && kept.size() >= MOST_KEPT)
                .findFirst()
                .ifPresent(kept::remove);
        kept.put(paths, new Loaded(rules, data(), rulebook, false));
        return rulebook;
    }
}
