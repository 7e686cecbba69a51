package io.github.manarete.internal.engine;

import io.github.manarete.fact.Context;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.internal.state.Chain;
import java.util.ArrayList;
import java.util.List;

/**
 * One effect for each of several players or objects, all at once: the choices for each instruction are made in turn,
 * and then its events happen together (101.4).
 */
public record InStep(List<Strand> strands) implements Instruction {
    /** What is left to do for one member, and what has been noted for it. */
    public record Strand(int member, Context context, Chain<Effect> remaining) {}

    public InStep {
        strands = List.copyOf(strands);
    }

    @Override
    public void perform(Resolution resolution) {
        List<Event> together = new ArrayList<>();
        List<Strand> going = new ArrayList<>();
        for (Strand strand : strands) {
            Chain<Effect> rest = strand.remaining();
            while (!rest.isEmpty() && !(rest.head() instanceof Instruction)) {
                rest = rest.tail().pushAll(rest.head().parts());
            }
            if (!rest.isEmpty()) {
                Context context =
                        strand.context().withOutcome(share(resolution.context().outcome(), strand.member()));
                Resolution own =
                        new Resolution(resolution.driver(), resolution.frame().with(context, rest.tail()));
                ((Instruction) rest.head()).perform(own);
                for (Task task : own.tasks()) {
                    if (task instanceof Batch batch) {
                        batch.open().forEach(proposal -> together.add(proposal.event()));
                    } else {
                        resolution.run(task);
                    }
                }
                going.add(new Strand(strand.member(), own.context(), own.rest()));
            }
        }
        if (!together.isEmpty()) {
            resolution.happen(together);
        }
        if (!going.isEmpty()) {
            resolution.then(new InStep(going));
        }
    }

    private static List<Event> share(List<Event> outcome, int member) {
        return outcome.stream()
                .filter(event -> {
                    GameObject object = event instanceof PutInto move ? move.was() : event.object();
                    return event.player() == member || object.id() == member || object.controller() == member;
                })
                .toList();
    }
}
