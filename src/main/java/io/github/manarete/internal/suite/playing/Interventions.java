package io.github.manarete.internal.suite.playing;

import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.ZoneEffects;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.suite.model.Reference;
import io.github.manarete.internal.suite.model.StepInstruction;
import io.github.manarete.internal.suite.names.Matching;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The steps that no player could take with priority: {@code move}, {@code give} and {@code concede}. */
final class Interventions {
    private final ScenarioGame table;

    Interventions(ScenarioGame table) {
        this.table = table;
    }

    void perform(StepInstruction instruction) {
        if (instruction instanceof StepInstruction.Move move) {
            table.game().intervene(move(move));
        } else if (instruction instanceof StepInstruction.Give give) {
            table.game().intervene(give(give));
        } else {
            String player = ((StepInstruction.Concede) instruction).player();
            table.game().answer(new Action.Concede(table.referents().player(player)));
        }
    }

    private Effect move(StepInstruction.Move move) {
        Map<Reference, List<Integer>> meant = new HashMap<>();
        List<List<Integer>> acceptable = move.objects().stream()
                .map(each -> meant.computeIfAbsent(each, reference -> movable(reference, move.to())))
                .toList();
        Selector objects = new These(Matching.of(acceptable)
                .orElseThrow(() -> new ScenarioFailure(
                        table.line(),
                        "move " + move.objects(),
                        "a different object for each",
                        "too few outside the " + move.to().word())));
        if (move.to() == Zone.BATTLEFIELD && move.under() != null) {
            return ZoneEffects.putOntoBattlefieldUnder(player(move.under()), objects);
        }
        return move.to() == Zone.LIBRARY && move.bottom()
                ? ZoneEffects.putIntoLibrary(objects, io.github.manarete.fact.event.Entry.BOTTOM)
                : ZoneEffects.moveTo(move.to(), objects);
    }

    /** The ids of those that are elsewhere. Failing that, a card may still be moved within its library. */
    private List<Integer> movable(Reference reference, Zone to) {
        return table.referents().candidates(reference, table.board()).stream()
                .filter(object -> object.zone() != to || to == Zone.LIBRARY)
                .sorted(Comparator.comparing(object -> object.zone() == to))
                .map(GameObject::id)
                .toList();
    }

    private Effect give(StepInstruction.Give give) {
        int player = table.referents().player(give.to());
        GameObject object = table.referents().candidates(give.object(), table.board()).stream()
                .filter(each -> each.permanent() || each.spell())
                .min(Comparator.comparing(each -> each.controller() == player))
                .orElseThrow(() ->
                        new ScenarioFailure(table.line(), "give " + give.object(), "a permanent or a spell", "none"));
        return Lasting.affect(
                These.one(object.id()), Lasting.indefinitely(), Modifications.controlGoesTo(player(give.to())));
    }

    private Selector player(String name) {
        return These.one(table.referents().player(name));
    }
}
