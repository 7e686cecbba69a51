package io.github.manarete.internal.scenario.playing;

import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.ZoneEffects;
import io.github.manarete.fact.Action;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.scenario.model.Instruction;
import io.github.manarete.internal.scenario.model.Reference;
import io.github.manarete.internal.scenario.naming.Matching;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The steps that no player could take with priority: {@code move}, {@code give} and {@code concede}. */
final class Interventions {
    private final Table table;

    Interventions(Table table) {
        this.table = table;
    }

    void perform(Instruction instruction) {
        if (instruction instanceof Instruction.Move move) {
            table.game().intervene(move(move));
        } else if (instruction instanceof Instruction.Give give) {
            table.game().intervene(give(give));
        } else {
            String player = ((Instruction.Concede) instruction).player();
            table.game().answer(new Action.Concede(table.referents().player(player)));
        }
    }

    private Effect move(Instruction.Move move) {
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

    private Effect give(Instruction.Give give) {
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
