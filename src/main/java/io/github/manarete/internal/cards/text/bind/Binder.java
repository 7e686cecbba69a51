package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.effect.Abilities;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.game.effects.ChanceNodes;
import io.github.manarete.internal.game.effects.KeywordActionNodes;
import io.github.manarete.internal.model.check.Checks;
import io.github.manarete.internal.model.check.CompilerVariables;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.check.Fault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Turns one reading of a paragraph into effects whose variables are bound, and has them checked. */
final class Binder {
    /** No ability keeps these for another. */
    private static final Set<String> OUTCOMES =
            Set.of(ChanceNodes.RESULT, ChanceNodes.LOST, KeywordActionNodes.CLASH_WINNER);

    private Binder() {}

    /** @throws Misreading if the words have no sure meaning, or the effects cannot be meant */
    static <T> T bind(Meaning<T> meaning, Face face, Function<Pass, Discourse> start) {
        ForwardReferences references = new ForwardReferences();
        T bound = resolve(meaning, start, references, Set.of());
        Checks.Report report = check(bound);
        Set<String> undefined = new HashSet<>();
        for (Fault fault : report.faults()) {
            if (fault.kind() == Fault.Kind.NOT_ALWAYS_SET && CompilerVariables.includes(fault.variable())) {
                undefined.add(fault.variable());
            }
        }
        if (!undefined.isEmpty()) {
            bound = resolve(meaning, start, references, undefined);
            report = check(bound);
        }
        if (!report.faults().isEmpty()) {
            throw new Misreading(report.faults().get(0).message());
        }
        for (String name : report.free()) {
            Misreading.unless(!OUTCOMES.contains(name), "no coin, die or clash came before");
            if (!CompilerVariables.includes(name)) {
                face.dependsOnOthers();
            }
        }
        if (references.isEmpty()) {
            return bound;
        }
        return renumbered(report.allRead() ? bound : Dataflow.dropUnread(bound, CompilerVariables::includes));
    }

    /** What one pass over the words shares with the others. */
    record Pass(ForwardReferences references, Variables variables) {}

    private static <T> T resolve(
            Meaning<T> meaning, Function<Pass, Discourse> start, ForwardReferences references, Set<String> undefined) {
        return references.resolve(
                () -> meaning.in(start.apply(new Pass(references, new Variables(references, undefined)))));
    }

    /** The reports on all its abilities, as one. */
    private static Checks.Report check(Object meaning) {
        List<Fault> faults = new ArrayList<>();
        Set<String> free = new HashSet<>();
        boolean allRead = true;
        for (Object ability :
                meaning instanceof Effect instructions ? List.of(Abilities.spell(instructions)) : (List<?>) meaning) {
            Checks.Report report = Checks.report((AbilityDefinition) ability);
            faults.addAll(report.faults());
            free.addAll(report.free());
            allRead &= report.allRead();
        }
        // A color or name that the text has a player choose is chosen, even if nothing comes of it.
        faults.removeIf(
                fault -> fault.kind() == Fault.Kind.IGNORED_CHOICE && !CompilerVariables.includes(fault.variable()));
        return new Checks.Report(faults, free, allRead);
    }

    /** So that readings which differ only in what they once kept are equal. */
    private static <T> T renumbered(T value) {
        Map<String, String> names = new HashMap<>();
        return Dataflow.rename(
                value,
                name -> CompilerVariables.includes(name)
                        ? names.computeIfAbsent(name, old -> "#" + (names.size() + 1))
                        : name);
    }
}
