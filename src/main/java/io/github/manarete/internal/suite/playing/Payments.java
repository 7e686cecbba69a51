package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Action;
import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.GameObject;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.model.StatedManaSource;
import io.github.manarete.internal.suite.names.Fragments;
import io.github.manarete.internal.suite.names.Likeness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns a {@code pay} list into the mana abilities to activate, as one of the choices of a try. */
final class Payments {
    private final ScenarioGame table;
    private final ChoiceWalk trail;

    Payments(ScenarioGame table, ChoiceWalk trail) {
        this.table = table;
        this.trail = trail;
    }

    Answer of(List<StatedManaSource> sources) {
        List<Action.ActivateForMana> activations = new ArrayList<>();
        Set<Integer> used = new HashSet<>();
        List<GameObject> all = List.of();
        List<GameObject> later = List.of();
        for (int i = 0; i < sources.size(); i++) {
            StatedManaSource source = sources.get(i);
            // Within a run such as "3 Forest" the order makes no difference, so only one order is tried.
            if (i == 0 || !source.equals(sources.get(i - 1))) {
                all = candidates(source);
                later = all;
            }
            List<GameObject> unused =
                    later.stream().filter(object -> !used.contains(object.id())).toList();
            // With none left, one that needs no tapping may serve again; the engine says if it cannot.
            GameObject object = trail.pick(Likeness.unlike(unused.isEmpty() ? all : unused, table::likeness));
            later = unused.subList(unused.indexOf(object) + 1, unused.size());
            used.add(object.id());
            activations.add(new Action.ActivateForMana(
                    object.id(), source.ability() == null ? List.of() : abilities(object, source), source.mana()));
        }
        return new Answer.Payment(false, activations);
    }

    /** Oldest first, but those that are tapped last, which saves tries and changes no outcome. */
    private List<GameObject> candidates(StatedManaSource source) {
        Board board = table.board();
        int payer = table.question().player();
        List<GameObject> candidates = table.referents().candidates(source.object(), board).stream()
                .filter(object -> object.controller() == payer
                        && !abilities(object, source).isEmpty())
                .sorted(Comparator.comparing(object -> board.status(object.id()).tapped()
                        && abilities(object, source).stream()
                                .allMatch(place -> Uses.taps(object.abilities().get(place)))))
                .toList();
        if (candidates.isEmpty()) {
            throw new IllegalAnswerException(
                    "601.2g", board.player(payer).name() + " has no " + source.object() + " with such a mana ability");
        }
        return candidates;
    }

    private static List<Integer> abilities(GameObject object, StatedManaSource source) {
        return Fragments.abilities(
                object,
                source.ability(),
                ability -> ability.manaAbility() && ability.zones().contains(object.zone()));
    }
}
