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
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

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
        Set<String> free = new HashSet<>();
        List<Fault> faults = check(bound, free);
        Set<String> undefined = faults.stream()
                .filter(fault ->
                        fault.kind() == Fault.Kind.NOT_ALWAYS_SET && CompilerVariables.includes(fault.variable()))
                .map(Fault::variable)
                .collect(Collectors.toSet());
        if (!undefined.isEmpty()) {
            bound = resolve(meaning, start, references, undefined);
            faults = check(bound, free);
        }
        if (!faults.isEmpty()) {
            throw new Misreading(faults.get(0).message());
        }
        Misreading.unless(Collections.disjoint(free, OUTCOMES), "no coin, die or clash came before");
        if (!free.stream().allMatch(CompilerVariables::includes)) {
            face.dependsOnOthers();
        }
        return references.isEmpty() ? bound : renumbered(Dataflow.dropUnread(bound, CompilerVariables::includes));
    }

    /** What one pass over the words shares with the others. */
    record Pass(ForwardReferences references, Variables variables) {}

    private static <T> T resolve(
            Meaning<T> meaning, Function<Pass, Discourse> start, ForwardReferences references, Set<String> undefined) {
        return references.resolve(
                () -> meaning.in(start.apply(new Pass(references, new Variables(references, undefined)))));
    }

    /** @param free is given the variables that are left to other abilities */
    private static List<Fault> check(Object meaning, Set<String> free) {
        List<Fault> faults = new ArrayList<>();
        for (Object ability :
                meaning instanceof Effect instructions ? List.of(Abilities.spell(instructions)) : (List<?>) meaning) {
            Checks.Report report = Checks.report((AbilityDefinition) ability);
            // A color or name that the text has a player choose is chosen, even if nothing comes of it.
            report.faults().stream()
                    .filter(fault ->
                            fault.kind() != Fault.Kind.IGNORED_CHOICE || CompilerVariables.includes(fault.variable()))
                    .forEach(faults::add);
            free.addAll(report.free());
        }
        return faults;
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
