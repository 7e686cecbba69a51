package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Counters;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.internal.suite.model.Doubt;
import io.github.manarete.internal.suite.model.Expectation;
import io.github.manarete.internal.suite.model.Name;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.Scenario;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.model.StatedManaSource;
import io.github.manarete.internal.suite.model.StepInstruction;
import io.github.manarete.internal.suite.model.Trait;
import io.github.manarete.internal.suite.names.Fragments;
import io.github.manarete.internal.suite.names.GameWords;
import io.github.manarete.internal.suite.names.ReferenceFinder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches one playing for steps that succeed for another reason than their author can have meant. */
final class VacuityCheck {
    private final Scenario scenario;
    private final ScenarioGame table;
    private final List<CardDefinition> cards;
    private final Predicate<String> isCard;
    private final List<Doubt> doubts = new ArrayList<>();
    private final List<Doubt> idle = new ArrayList<>();
    private final Set<String> counters = new HashSet<>();
    private boolean checked;

    /** {@code cards} are those that the scenario is given. */
    VacuityCheck(Scenario scenario, ScenarioGame table, List<CardDefinition> cards, Predicate<String> isCard) {
        this.scenario = scenario;
        this.table = table;
        this.cards = cards;
        this.isCard = isCard;
    }

    /** The kinds of counter that were there between steps. */
    Set<String> counters() {
        return counters;
    }

    /** An expectation that cannot fail is an error only in a scenario with no other check. */
    List<Doubt> doubts() {
        return Stream.concat(
                        doubts.stream(),
                        idle.stream().map(each -> new Doubt(each.line(), each.problem(), each.hint(), !checked)))
                .toList();
    }

    /** Has a step played, and looks at the game before and after. */
    void watch(ScenarioStep step, Runnable playing) {
        table.board().all(Counters.class).forEach(held -> held.piles().forEach(pile -> counters.add(pile.kind())));
        StepInstruction instruction = step.instruction();
        boolean wasOver = table.over();
        playing.run();
        if (instruction instanceof StepInstruction.Expect expect) {
            if (expect.expectations().isEmpty()) {
                idle.add(Doubt.warning(
                        step.line(), "this \"expect\" checks nothing", "Say what must be true, or take it out."));
            }
            expect.expectations().forEach(this::expected);
        } else if (instruction instanceof StepInstruction.Judge) {
            checked = true;
        } else if (wasOver) {
            warn("the game is over, so this step does nothing", "Take it out, or keep the game going.");
        } else if (table.over() && instruction instanceof StepInstruction.Goto && !expectsAnEnd()) {
            warn("the game ends before it gets there", "If that is meant, expect who has lost or won.");
        }
    }

    private boolean expectsAnEnd() {
        return scenario.expectations().stream()
                .anyMatch(each -> each instanceof Expectation.Lost
                        || each instanceof Expectation.Won
                        || each instanceof Expectation.Drawn);
    }

    private void expected(Expectation expectation) {
        int line = expectation.line();
        Name subject = subject(expectation);
        if (expectation instanceof Expectation.ZoneTop top && top.objects().isEmpty()) {
            idle.add(Doubt.warning(
                    line, "an empty \"top\" checks nothing", "For an empty zone, expect its size to be 0."));
        } else if (subject != null && neverInGame(subject)) {
            idle.add(Doubt.warning(line, absent(subject), "Give it to a player, or name the card that is meant."));
        } else {
            checked = true;
        }
        if (expectation instanceof Expectation.Description description && sizesNoCreature(description)) {
            doubts.add(Doubt.warning(
                    line,
                    description.objects() + " is no creature, so it has no power and toughness (208.3)",
                    "Write is-not: creature."));
        }
    }

    /** The name that an expectation finds nothing of. */
    private @Nullable Name subject(Expectation expectation) {
        if (expectation instanceof Expectation.ZoneCount zone && zone.objects().count() == 0) {
            return zone.objects().name();
        }
        if (expectation instanceof Expectation.DamageDealt damage) {
            return Stream.of(damage.from(), damage.to())
                    .filter(Objects::nonNull)
                    .map(VacuityCheck::name)
                    .filter(each -> each != null && neverInGame(each))
                    .findFirst()
                    .orElse(null);
        }
        if (expectation instanceof Expectation.Triggered triggered
                && triggered.times().count() == 0) {
            return triggered.times().name();
        }
        return expectation instanceof Expectation.Description description && Objects.equals(description.count(), 0)
                ? description.objects().card()
                : null;
    }

    private boolean sizesNoCreature(Expectation.Description description) {
        if (!description.traits().contains(new Trait.Size(0, 0))) {
            return false;
        }
        List<GameObject> meant = matches(description.objects());
        return !meant.isEmpty()
                && meant.stream()
                        .noneMatch(object ->
                                object.characteristics().typeLine().types().contains(CardType.CREATURE));
    }

    /** Looks into why a {@code cannot} held. The game is as it was before the step. */
    void refused(StepInstruction.Judge judge, LegalWaySearch.Verdict verdict) {
        ScriptedAction action = judge.action();
        for (Reference reference : references(action)) {
            Name name = name(reference);
            if (name != null && neverInGame(name)) {
                // With a rule to cite, the refusal may still be the engine's own, for a reason that comes first.
                doubts.add(new Doubt(
                        table.line(),
                        absent(name),
                        "Give it to a player, or name the card that is meant.",
                        judge.because().isEmpty()));
                return;
            }
        }
        if (verdict.cites("104.1") && judge.because().isEmpty()) {
            warn("this is refused only because the game is over", "If that is meant, add because: 104.1.");
        } else if (action.by() == null && isAnothers(action)) {
            String active = table.board().player(table.board().turn().active()).name();
            warn(
                    "with no \"by\" it is " + active + " who cannot " + action + ", which is another player's",
                    "Say who tries it with \"by\".");
        } else if (action instanceof ScriptedAction.Use && judge.because().isEmpty()) {
            references(action).stream()
                    .filter(reference ->
                            !isPlayer(reference) && matches(reference).isEmpty())
                    .findFirst()
                    .ifPresent(reference -> warn(
                            "this is refused because there is no " + reference + " just now",
                            "If that is meant, expect a count of 0 instead."));
            if (verdict.nearest() > 0
                    && verdict.refusals().stream()
                            .limit(verdict.nearest())
                            .allMatch(Announcement::isOfAKeyNotAskedFor)) {
                warn(
                        "this is refused only because "
                                + verdict.refusals().get(0).reason(),
                        "Take that key out, or if it is meant, add \"because\".");
            }
        }
    }

    private boolean isAnothers(ScriptedAction action) {
        List<Reference> used = List.of();
        if (action instanceof ScriptedAction.Use use) {
            used = List.of(use.object());
        } else if (action instanceof ScriptedAction.Attack attack) {
            used = attack.attackers().stream().map(ScriptedAction.Pairing::with).toList();
        }
        int active = table.board().turn().active();
        return used.stream()
                .map(this::matches)
                .anyMatch(objects ->
                        !objects.isEmpty() && objects.stream().allMatch(object -> object.controller() != active));
    }

    private static List<Reference> references(ScriptedAction action) {
        List<Reference> references = new ArrayList<>();
        List<ScriptedAction.Pairing> pairings = List.of();
        List<StatedManaSource> pay;
        if (action instanceof ScriptedAction.Use use) {
            references.add(use.object());
            Stream.ofNullable(use.choices().targets())
                    .flatMap(List::stream)
                    .forEach(aim -> references.add(aim.target()));
            pay = use.choices().pay();
        } else if (action instanceof ScriptedAction.Attack attack) {
            pairings = attack.attackers();
            pay = attack.pay();
        } else {
            pairings = ((ScriptedAction.Block) action).blockers();
            pay = ((ScriptedAction.Block) action).pay();
        }
        for (ScriptedAction.Pairing pairing : pairings) {
            references.add(pairing.with());
            Stream.ofNullable(pairing.at()).forEach(references::add);
        }
        Stream.ofNullable(pay).flatMap(List::stream).forEach(source -> references.add(source.object()));
        return references;
    }

    private static @Nullable Name name(Reference reference) {
        if (reference instanceof Reference.AbilityOf ability) {
            return name(ability.source());
        }
        return reference instanceof Reference.Named named ? named.name() : ((Reference.Described) reference).card();
    }

    private boolean isPlayer(Reference reference) {
        return reference instanceof Reference.Named named
                && table.referents().player(named.name().text()) != 0;
    }

    private List<GameObject> matches(Reference reference) {
        return ReferenceFinder.everything(table.board()).stream()
                .filter(table.referents().meaningAnyFace(reference, table.board()))
                .toList();
    }

    /** Whether this is the name of a card that nobody was given, and of no token that this game could have. */
    private boolean neverInGame(Name name) {
        String text = name.text();
        Reference reference = new Reference.Named(name);
        if (isPlayer(reference) || table.referents().label(text) != null || GameWords.isTokenName(text)) {
            return false;
        }
        return cards.stream().noneMatch(card -> isOrNames(card, text))
                && isCard.test(text)
                && matches(reference).isEmpty()
                && table.board().all(LastKnown.class).stream()
                        .noneMatch(gone -> ReferenceFinder.same(gone.object().name(), text));
    }

    private static boolean isOrNames(CardDefinition card, String name) {
        return ReferenceFinder.same(card.name(), name)
                || ReferenceFinder.face(card, name) >= 0
                || card.faces().stream()
                        .flatMap(face -> face.abilities().stream())
                        .anyMatch(ability -> Fragments.plain(ability.text()).contains(Fragments.plain(name)));
    }

    private static String absent(Name name) {
        return "nobody is given " + name + ", so this checks nothing";
    }

    private void warn(String problem, String hint) {
        doubts.add(Doubt.warning(table.line(), problem, hint));
    }
}
