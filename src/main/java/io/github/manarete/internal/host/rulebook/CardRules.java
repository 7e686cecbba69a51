package io.github.manarete.internal.host.rulebook;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cards;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.IdleLines;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.text.CardCompiler;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.cards.text.SuppliedLines;
import io.github.manarete.internal.drools.consult.RuleFailure;
import io.github.manarete.internal.drools.consult.RuleSession;
import io.github.manarete.internal.drools.rulebase.Outline;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.game.engine.Driver;
import io.github.manarete.internal.game.referee.Definitions;
import io.github.manarete.internal.model.state.DefinedLine;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.TermDefinition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kie.api.runtime.KieSession;

/** Fires the {@code cards} group, and checks its outcome against the other rules. */
final class CardRules {
    private final RuleBase base;
    private final CardSource data;
    private final GlossaryRules keywords = new GlossaryRules();
    private final DungeonRules dungeons = new DungeonRules();
    private final Glossary glossary;
    private final Map<String, Line> lines = new TreeMap<>();
    private final Map<String, Defined> cards = new TreeMap<>();
    private final Set<String> replacedFiles = new HashSet<>();
    private final List<String> notices = new ArrayList<>();
    private final IdleLines idle;

    private record Defined(CardDefinition card, RuleInfo rule) {
        List<Line> lines() {
            return card.faces().stream()
                    .flatMap(face -> face.abilities().stream())
                    .collect(Collectors.groupingBy(AbilityDefinition::key, TreeMap::new, Collectors.toList()))
                    .entrySet()
                    .stream()
                    .map(line -> new Line(new DefinedLine(line.getKey(), "", line.getValue()), rule))
                    .toList();
        }
    }

    private record Line(DefinedLine defined, RuleInfo rule) {
        String key() {
            return defined.key();
        }

        List<AbilityDefinition> abilities() {
            return defined.abilities();
        }
    }

    CardRules(RuleBase base, CardSource data) {
        base.rules().stream().filter(rule -> !rule.builtIn()).forEach(Consequences::check);
        this.data = data;
        List<Line> given = new ArrayList<>();
        this.base = base;
        List<Defined> found = new ArrayList<>();
        KieSession session = base.newSession();
        try {
            Driver driver = new Driver(new RuleSession(base, session), Glossary.EMPTY);
            GameSession.setGlobals(session, driver, new Definitions() {
                @Override
                public void card(CardDefinition card) {
                    found.add(new Defined(card, driver.rules().rule()));
                }

                @Override
                public void line(DefinedLine line) {
                    given.add(new Line(line, driver.rules().rule()));
                }

                @Override
                public void keyword(String name, List<AbilityDefinition> abilities) {
                    keywords.define(name, abilities, driver.rules().rule());
                }

                @Override
                public void term(TermDefinition term) {
                    keywords.define(term, driver.rules().rule());
                }

                @Override
                public void keywordCounter(String keyword) {
                    keywords.defineCounter(keyword, driver.rules().rule());
                }

                @Override
                public void dungeon(CardDefinition dungeon) {
                    dungeons.define(dungeon, driver.rules().rule());
                }
            });
            driver.consult(AgendaGroup.CARDS, List.of(new Cards()));
        } catch (RuleFailure e) {
            throw e.asInputException(base);
        } finally {
            session.dispose();
        }
        glossary = keywords.glossary(notices::add).withDungeons(dungeons.inForce(notices::add));
        found.replaceAll(
                each -> new Defined(TermSite.withTokens(each.card(), each.rule(), glossary.terms()), each.rule()));
        given.replaceAll(
                each -> new Line(TermSite.withTokens(each.defined(), each.rule(), glossary.terms()), each.rule()));
        found.sort(Comparator.comparing((Defined defined) -> !defined.rule().builtIn())
                .thenComparing(defined -> defined.rule().file())
                .thenComparingInt(defined -> defined.rule().line()));
        found.forEach(this::add);
        given.sort(Comparator.comparing((Line line) -> !line.rule().builtIn())
                .thenComparing(line -> line.rule().file())
                .thenComparingInt(line -> line.rule().line()));
        given.forEach(this::addLine);
        idle = findIdle();
        if (base.rules().stream().anyMatch(rule -> !rule.builtIn())) {
            notices.addAll(check(rule -> !rule.builtIn()));
            checkUsersDrl();
        }
    }

    /**
     * Puts what some rules define to the checker, and gives the warnings.
     *
     * @throws InputException for what cannot be meant
     */
    List<String> check(Predicate<RuleInfo> wanted) {
        List<DefinitionChecks.Definition> whole = new ArrayList<>(keywords.toCheck());
        whole.addAll(dungeons.toCheck());
        cards.values()
                .forEach(defined -> whole.add(new DefinitionChecks.Definition(
                        glossary.resolve(defined.card()).faces().stream()
                                .flatMap(face -> face.abilities().stream())
                                .toList(),
                        defined.rule())));
        List<DefinitionChecks.Definition> parts = lines.values().stream()
                .map(line -> new DefinitionChecks.Definition(line.abilities(), line.rule()))
                .toList();
        return new DefinitionChecks(whole, parts, rulesInForce().rules(), catalogue()).check(wanted);
    }

    /** Looks at how users' files are written, and at the faces that they define. */
    private void checkUsersDrl() {
        List<Outline> files = base.usersOutlines();
        Catalogue catalogue = catalogue();
        notices.addAll(new WordChecks(files, new KnownWords(catalogue, base.rules())).check());
        notices.addAll(CallChecks.warnings(files));
        for (Line line : lines.values()) {
            if (!line.rule().builtIn()) {
                data.find(faceOf(line.key())).map(catalogue.compiler()::read).stream()
                        .flatMap(reading -> reading.card().faces().stream())
                        .filter(face -> face.name().equals(faceOf(line.key())))
                        .forEach(face -> notices.addAll(FaceChecks.warnings(face, line.abilities(), line.rule())));
            }
        }
        for (Defined defined : cards.values()) {
            List<Characteristics> faces =
                    defined.rule().builtIn() ? List.of() : defined.card().faces();
            for (int place = 0; place < faces.size(); place++) {
                notices.addAll(FaceChecks.warnings(faces.get(place), place == 0, defined.rule()));
            }
        }
    }

    private void addLine(Line line) {
        RuleInfo rule = line.rule();
        Line earlier = lines.put(line.key(), line);
        if (earlier != null && (rule.builtIn() || !earlier.rule().builtIn())) {
            throw new InputException(
                    rule.file(),
                    rule.line(),
                    line.key() + " is already defined at " + earlier.rule().file() + ":"
                            + earlier.rule().line(),
                    "Keep one of the two.");
        }
        if (earlier != null) {
            replacedFiles.add(earlier.rule().file());
        }
        if (earlier != null || (!rule.builtIn() && inLineFile(line.key()))) {
            notices.add(rule.file() + ":" + rule.line() + " replaces the built-in " + line.key());
        }
        if (!rule.builtIn()) {
            checkUsersLine(line);
        }
    }

    private boolean inLineFile(String key) {
        return data.find(faceOf(key)).stream()
                .flatMap(card -> base.lineFiles().of(card.faces().get(0).name()).stream())
                .anyMatch(line -> line.key().equals(key));
    }

    private void checkUsersLine(Line line) {
        RuleInfo rule = line.rule();
        String face = faceOf(line.key());
        int at = Consequences.lineOf(rule, rule.source().indexOf("defineLine"));
        if (face.isEmpty()) {
            throw new InputException(
                    rule.file(),
                    at,
                    "\"" + line.key() + "\" is no key of a line",
                    "Write the name of a face, a slash and the number of the line: \"" + line.key() + "/1\"");
        } else if (data.find(face).isEmpty()) {
            // No error, since the card may be one of a suite's own.
            Spelling.nearest(face, data.names())
                    .ifPresent(nearest -> notices.add(rule.file() + ":" + at + ": the card data has no \"" + face
                            + "\". Did you mean \"" + nearest + "\"?"));
        } else if (!compiledKeys(line.key()).contains(line.key())) {
            throw new InputException(
                    rule.file(),
                    at,
                    "no card has a line with the key \"" + line.key() + "\"",
                    "See the keys with: manarete cards show \"" + face + "\"");
        }
    }

    /** Finds the lines of users' DRL that do nothing, and gives notice of each. */
    private IdleLines findIdle() {
        Behaviors behaviors = new Behaviors(base, glossary);
        Map<String, String> supplied = new TreeMap<>();
        for (Line line : lines.values()) {
            if (!line.rule().builtIn() && behaviors.idle(line.key(), line.abilities())) {
                supplied.put(line.key(), noteIdle(line));
            }
        }
        Map<String, List<String>> defined = new TreeMap<>();
        cards.values().stream().filter(card -> !card.rule().builtIn()).forEach(card -> {
            List<String> found = card.lines().stream()
                    .filter(line -> behaviors.idle(line.key(), line.abilities()))
                    .map(this::noteIdle)
                    .toList();
            defined.put(card.card().name(), standsIn(card.card()) ? List.of(noteStandIn(card)) : found);
        });
        return new IdleLines(supplied, defined);
    }

    private String noteIdle(Line line) {
        RuleInfo rule = line.rule();
        String place =
                rule.file() + ":" + Consequences.lineOf(rule, rule.source().indexOf("game.define"));
        notices.add(
                place + ": " + line.key() + " does nothing yet, so its card is unsupported. Give it effects, a known"
                        + " keyword or a rule that matches its key, or say that it has none with noBehavior(...).");
        return line.key() + ", which does nothing at " + place;
    }

    /** Whether a real card has been defined as the made-up creature that a scaffold starts from. */
    private boolean standsIn(CardDefinition card) {
        return card.faces().get(0).abilities().stream()
                        .anyMatch(ability -> ability.text().equals(IdleLines.STAND_IN))
                && card.faces().get(0).typeLine().equals(TypeLine.of(IdleLines.STAND_IN_TYPE))
                && data.find(card.name()).stream()
                        .flatMap(real -> real.faces().stream())
                        .anyMatch(face -> !face.oracleText().contains(IdleLines.STAND_IN));
    }

    private String noteStandIn(Defined card) {
        String place = card.rule().file() + ":" + card.rule().line();
        notices.add(
                place + ": " + card.card().name() + " still has its scaffold's made-up text, so it is unsupported.");
        return "the made-up text at " + place;
    }

    static String faceOf(String key) {
        return key.substring(0, Math.max(0, key.lastIndexOf('/')));
    }

    /** The keys of the card in the data that a key names. */
    private List<String> compiledKeys(String key) {
        return data.find(faceOf(key)).stream()
                .flatMap(card -> new CardCompiler(
                                glossary, SuppliedLines.of(List.of(DefinedLine.of(key, "")), name -> List.of()))
                        .read(card).lines().stream())
                .map(Reading.Line::key)
                .toList();
    }

    Catalogue catalogue() {
        return new Catalogue(
                cards.values().stream()
                        .map(Defined::card)
                        .map(glossary::resolve)
                        .toList(),
                data,
                new CardCompiler(
                        glossary,
                        SuppliedLines.of(
                                lines.values().stream().map(Line::defined).toList(), base.lineFiles()::of)),
                idle);
    }

    /** The rules without the files of the built-in cards that a user has replaced. */
    RuleBase rulesInForce() {
        return replacedFiles.isEmpty() ? base : base.withoutFiles(replacedFiles);
    }

    List<String> notices() {
        return List.copyOf(notices);
    }

    private void add(Defined defined) {
        RuleInfo rule = defined.rule();
        Defined earlier =
                cards.put(Catalogue.normalize(defined.card().faces().get(0).name()), defined);
        if (earlier == null) {
            return;
        }
        if (rule.builtIn() || !earlier.rule().builtIn()) {
            throw new InputException(
                    rule.file(),
                    rule.line(),
                    defined.card().name() + " is already defined at "
                            + earlier.rule().file() + ":" + earlier.rule().line(),
                    "Keep one of the two.");
        }
        replacedFiles.add(earlier.rule().file());
        notices.add(rule.file() + ":" + rule.line() + " replaces the built-in "
                + earlier.card().name());
    }

    /** A rule that matches a key that no ability has would silently never fire. */
    void checkKeys() {
        List<RuleInfo> rules = rulesInForce().rules();
        Set<String> keys = new TreeSet<>();
        cards.values().forEach(defined -> defined.card().faces().forEach(face -> face.abilities()
                .forEach(ability -> keys.add(ability.key()))));
        for (RuleInfo rule : rules) {
            for (RuleInfo.AbilityKey key : rule.keys()) {
                String given = "withKey(\"" + key.key() + "\")";
                if (!keys.contains(key.key())
                        && !lines.containsKey(key.key())
                        && !compiledKeys(key.key()).contains(key.key())
                        && rules.stream().noneMatch(other -> other.source().contains(given))) {
                    String hint = Spelling.nearest(
                                    key.key(),
                                    Stream.concat(keys.stream(), lines.keySet().stream())
                                            .toList())
                            .map(nearest -> "Did you mean \"" + nearest + "\"? ")
                            .orElse("");
                    throw new InputException(
                            rule.file(),
                            key.line(),
                            key.column(),
                            "no card has an ability with the key \"" + key.key() + "\"",
                            hint + "A key is the name of a face, a slash and the number of a line of its text.");
                }
            }
        }
    }
}
