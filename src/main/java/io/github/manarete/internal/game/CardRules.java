package io.github.manarete.internal.game;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Cards;
import io.github.manarete.internal.card.Catalogue;
import io.github.manarete.internal.consult.RuleFailure;
import io.github.manarete.internal.consult.RuleSession;
import io.github.manarete.internal.engine.Driver;
import io.github.manarete.internal.rulebase.RuleBase;
import io.github.manarete.internal.rulebase.RuleInfo;
import io.github.manarete.internal.text.InputException;
import io.github.manarete.internal.text.Spelling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.kie.api.runtime.KieSession;

/** Fires the {@code cards} group, and checks its outcome against the other rules. */
final class CardRules {
    private final RuleBase base;
    private final Map<String, Defined> cards = new TreeMap<>();
    private final Set<String> replacedFiles = new HashSet<>();
    private final List<String> notices = new ArrayList<>();

    private record Defined(CardDefinition card, RuleInfo rule) {}

    CardRules(RuleBase base) {
        this.base = base;
        List<Defined> found = new ArrayList<>();
        KieSession session = base.newSession();
        try {
            Driver driver = new Driver(new RuleSession(base, session));
            GameSession.setGlobals(
                    session,
                    driver,
                    card -> found.add(new Defined(card, driver.rules().rule())));
            driver.consult(AgendaGroup.CARDS, List.of(new Cards()));
        } catch (RuleFailure e) {
            throw e.asInputException();
        } finally {
            session.dispose();
        }
        found.sort(Comparator.comparing((Defined defined) -> !defined.rule().builtIn())
                .thenComparing(defined -> defined.rule().file())
                .thenComparingInt(defined -> defined.rule().line()));
        found.forEach(this::add);
    }

    Catalogue catalogue() {
        return new Catalogue(cards.values().stream().map(Defined::card).toList());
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
                        && rules.stream().noneMatch(other -> other.source().contains(given))) {
                    String hint = Spelling.nearest(key.key(), keys)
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
