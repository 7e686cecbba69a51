package io.github.manarete.internal.cards.text.terms;

import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Filters.allOf;
import static io.github.manarete.effect.Filters.castFrom;
import static io.github.manarete.effect.Filters.ownedBy;
import static io.github.manarete.effect.Filters.where;
import static io.github.manarete.effect.Selectors.controllerOf;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.parse.Phrase;

/** Where a spell was cast from. A card in a player's hand or graveyard is that player's own (400.3). */
public final class CastOrigins {
    private CastOrigins() {}

    /** As in "if you cast it from your hand". */
    public static Phrase<Filter> place() {
        return new Phrase<Filter>()
                .add("your #", zone(), (d, zone) -> allOf(castFrom(zone), ownedBy(you())))
                .add("a #", zone(), (d, zone) -> castFrom(zone))
                .is("exile", castFrom(Zone.EXILE));
    }

    /** The same, for a spell that is being cast, where "their" means its caster's. */
    public static Phrase<Filter> placeWhileCasting() {
        Filter castersOwn = where(fits(each(), ownedBy(controllerOf(each()))));
        return place().add("their #", zone(), (d, zone) -> allOf(castFrom(zone), castersOwn));
    }

    private static Phrase<Zone> zone() {
        return new Phrase<Zone>().is("hand*", Zone.HAND).is("graveyard*", Zone.GRAVEYARD);
    }
}
