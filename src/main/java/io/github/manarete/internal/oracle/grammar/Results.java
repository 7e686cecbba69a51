package io.github.manarete.internal.oracle.grammar;

import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Past;
import io.github.manarete.effect.Selectors;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.event.Enters;
import io.github.manarete.fact.event.PutInto;
import io.github.manarete.internal.check.Dataflow;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What came of the instructions of one ability that move objects: the objects before and after (400.7). */
public final class Results {
    private final Discourse discourse;
    private final Map<Verb, Result<Variable.Things>> moves = new EnumMap<>(Verb.class);
    private final Map<Selector, Selector> cards = new HashMap<>();

    Results(Discourse discourse) {
        this.discourse = discourse;
    }

    /** An instruction that moves these objects. Later words act on the new objects, and read the old ones. */
    public Effect moving(Mention objects, Verb verb, Effect move) {
        Result<Variable.Things> moved = discourse.variables().things(Variables.Purpose.MOVED);
        Selector were = moved.variable().value();
        Selector known = objects.role() == Mention.Role.GROUP || objects.plural() ? were : objects.known();
        Mention after = objects.as(Selectors.became(were), known).called(Sort.CARD, verb);
        discourse.mentions().addMoved(objects, discourse.perhapsStill(objects, after), moved::read);
        moves.put(verb, moved);
        if (objects.plural()) {
            discourse.quantities().outcome(Measure.CARDS, () -> Amounts.numberOf(thisWay(verb)));
        }
        return moved.after(move, variable -> variable.set(Past.affectedThisWay(PutInto.class)));
    }

    /** The objects that were "exiled this way" or the like, as they were before. */
    public Selector thisWay(Verb verb) {
        Result<Variable.Things> moved = moves.get(verb);
        if (moved == null) {
            throw new Misreading("nothing was " + verb.participle());
        }
        return moved.read().value();
    }

    /** An instruction that puts objects onto the battlefield. From now on, words about them mean the permanents. */
    public Effect bringing(Mention objects, Effect effect) {
        Result<Variable.Things> entered = discourse.variables().things(Variables.Purpose.ENTERED);

        Selector permanents = entered.variable().value();
        cards.put(permanents, objects.known());
        Mention.Role role = objects.role() == Mention.Role.SELF ? Mention.Role.SELF : Mention.Role.OTHER;
        Set<Noun> nouns = objects.nouns().stream()
                .filter(noun -> !(noun instanceof Verb) || noun == Verb.CHOSEN)
                .collect(Collectors.toSet());
        // A card that is brought may turn out to be of any type, but a described token is what its words say.
        Mention after = Mention.of(permanents, role, objects.plural(), nouns)
                .called(Sort.PERMANENT, objects.is(Hint.DESCRIBED) ? Sort.PERMANENT : Hint.ANY_TYPE);
        discourse.mentions().addMoved(objects, discourse.perhapsStill(objects, after), entered::read);
        return entered.after(effect, variable -> variable.set(Past.affectedThisWay(Enters.class)));
    }

    /** Whether these are permanents that an instruction of this ability has put onto the battlefield. */
    public boolean brought(Mention permanents) {
        return !Collections.disjoint(Dataflow.read(permanents.acted()), Dataflow.read(List.copyOf(cards.keySet())));
    }

    /** Once a card is on the battlefield, "that card's" still reads the card and not the permanent (608.2h). */
    public Mention asCard(Mention mention) {
        return mention.as(mention.acted(), cards.getOrDefault(mention.known(), mention.known()));
    }
}
