package io.github.manarete.internal.suite.checking;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.game.engine.Observer;
import io.github.manarete.internal.model.state.KeywordReferences;
import io.github.manarete.internal.suite.ledger.Ledger;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.playing.Witness;
import io.github.manarete.internal.suite.reading.Suite;
import io.github.manarete.internal.suite.running.Outcome;
import io.github.manarete.internal.suite.running.ScenarioResult;
import io.github.manarete.internal.suite.running.SuiteRunner;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.kie.api.runtime.rule.Match;

/**
 * Which rules a check's scenarios fire, and which rule numbers they demonstrate. A rule also counts if it fires in what
 * is only tried or imagined, as a refusal does. Scenarios may be counted on several threads at once.
 */
public final class Coverage {
    private static final Comparator<RuleInfo> BY_PLACE = Comparator.comparing((RuleInfo rule) -> !rule.builtIn())
            .thenComparing(RuleInfo::file)
            .thenComparingInt(RuleInfo::line);
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,9})(?:\\.(\\d{1,9}))?(.*)");

    private final Set<RuleInfo> loaded = new HashSet<>();
    private final Set<RuleInfo> fired = new HashSet<>();
    private final Set<String> cards = new HashSet<>();
    private final Set<String> keywords = new HashSet<>();
    private final Set<String> cited = new HashSet<>();
    private final Map<String, Integer> examples = new HashMap<>();
    private final Set<RuleBase> bases = Collections.newSetFromMap(new WeakHashMap<>());

    private static final class Tally implements Witness {
        private final Set<RuleInfo> rules = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Set<String> names = new HashSet<>();
        private final Set<String> keywords = new HashSet<>();
        private List<String> cites = List.of();
        private Supplier<List<GameObject>> commandZone = List::of;

        /** No game starts with a dungeon. */
        @Override
        public void stepBegins(ScenarioStep step) {
            commandZone.get().forEach(object -> names.add(object.name()));
        }

        @Override
        public void began(Scenario scenario, Board board) {
            cites = scenario.cites();
            commandZone = () -> board.in(Zone.COMMAND);

            Stream.of(Zone.values()).flatMap(zone -> board.in(zone).stream()).forEach(object -> {
                names.add(object.card().definition().faces().get(0).name());
                object.abilities().forEach(ability -> keywords.add(ability.keyword()));
            });
        }

        @Override
        public Observer imagining() {
            return this;
        }

        @Override
        public void fired(RuleInfo rule, Match match) {
            rules.add(rule);
        }
    }

    /** Counts each scenario in a playing of its own, and then has it played in another way, which gives the result. */
    public BiFunction<SuiteRunner, Suite.Item, ScenarioResult> before(
            BiFunction<SuiteRunner, Suite.Item, ScenarioResult> other) {
        return (runner, item) -> {
            play(runner, item);
            return other.apply(runner, item);
        };
    }

    /** Plays a scenario, and counts what it fires. */
    public ScenarioResult play(SuiteRunner runner, Suite.Item item) {
        Tally tally = new Tally();
        ScenarioResult result = runner.run(item, tally);
        add(
                runner.rulebook().rules(),
                tally,
                result.outcome() == Outcome.PASSED,
                item.tags().contains("example"));
        return result;
    }

    private synchronized void add(RuleBase base, Tally tally, boolean passed, boolean example) {
        if (bases.add(base)) {
            // The main group is for hosts that use a KIE session directly, so no scenario can reach it.
            base.rules().stream().filter(rule -> !rule.group().equals("MAIN")).forEach(loaded::add);
        }
        fired.addAll(tally.rules);
        cards.addAll(tally.names);
        keywords.addAll(tally.keywords);
        if (passed) {
            cited.addAll(tally.cites);
        }
        if (passed && example) {
            tally.cites.forEach(rule -> examples.merge(rule, 1, Integer::sum));
        }
    }

    /** How many rules there were to fire. */
    public synchronized int rules() {
        return loaded.size();
    }

    /**
     * Built-in rules first. A rule that defines cards or keywords fires on loading, so it counts only if a
     * scenario starts with one of them, or enters the dungeon.
     */
    public synchronized List<RuleInfo> unfired() {
        return loaded.stream()
                .filter(rule -> !fired.contains(rule) && !definesSomethingInPlay(rule))
                .sorted(BY_PLACE)
                .toList();
    }

    private boolean definesSomethingInPlay(RuleInfo rule) {
        if (!rule.group().equals(AgendaGroup.CARDS.drlName())) {
            return false;
        }
        String source = rule.source().replace("\\", "");
        String lower = KeywordReferences.id(source);
        return cards.stream().anyMatch(name -> source.contains('"' + name.replace("\\", "") + '"'))
                || (source.contains("defineKeyword")
                        && keywords.stream()
                                .anyMatch(name -> !name.isEmpty()
                                        && (lower.contains('"' + name + '"') || lower.contains('"' + name + ' '))));
    }

    /** The numbers in some rule's {@code @cr}, in the order of the Comprehensive Rules. */
    public synchronized List<String> implemented() {
        return inOrder(loaded.stream().flatMap(rule -> rule.cr().stream()));
    }

    /** The numbers that a scenario cites that passed. */
    public synchronized List<String> demonstrated() {
        return inOrder(cited.stream());
    }

    /** What a ledger has as shown by a scenario, and none that passed did show. */
    public synchronized List<Ledger.Entry> notShown(Ledger ledger) {
        return ledger.notShown(cited, examples);
    }

    private static List<String> inOrder(Stream<String> numbers) {
        return numbers.distinct()
                .sorted(Comparator.comparing(Coverage::sortKey))
                .toList();
    }

    private static String sortKey(String number) {
        Matcher parts = NUMBER.matcher(number);
        return parts.matches()
                ? String.format(
                        Locale.ROOT, "%9s %9s %s", parts.group(1), Objects.toString(parts.group(2), ""), parts.group(3))
                : number;
    }
}
