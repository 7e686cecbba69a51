package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Entering;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.internal.cards.text.bind.Bound;
import io.github.manarete.internal.cards.text.bind.Description;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Property;
import io.github.manarete.internal.cards.text.bind.Selection;
import io.github.manarete.internal.cards.text.bind.Shape;
import io.github.manarete.internal.cards.text.bind.TriggerEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The kinds of phrase that families share. Each family adds wordings to them, and reads others' through them. */
public final class Grammar {
    /** "three", "3". */
    public final Phrase<Integer> number = new Phrase<>();
    /** "second". */
    public final Phrase<Integer> ordinal = new Phrase<>();
    /** Before a noun: "a", "three", "X", "that many". */
    public final Phrase<Amount> count = new Phrase<>();
    /** After "equal to": "its power", "the number of ...". */
    public final Phrase<Amount> amount = new Phrase<>();
    /** After "for each" or "the number of": "creature you control", "charge counter on it". */
    public final Phrase<Amount> each = new Phrase<>();
    /** "for each ...", or no words for 1. */
    public final Phrase<Amount> times = new Phrase<>();
    /** "3 or less", "greater than its power". */
    public final Phrase<Bound> bound = new Phrase<>();
    /** Before a noun in a condition: "a", "no", "three or more". */
    public final Phrase<Bound> quantifier = new Phrase<>();
    /** "power", "mana value". */
    public final Phrase<Function<Selector, Amount>> measure = new Phrase<>();

    public final Phrase<Color> color = new Phrase<>();
    /** "+1/+1", "charge". */
    public final Phrase<String> counter = new Phrase<>();
    /** One or more mana symbols. */
    public final Phrase<ManaCost> mana = new Phrase<>();
    /** A card's own name, or any capitalized one. */
    public final Phrase<String> name = new Phrase<>();

    /** "tapped", "nonblack". */
    public final Phrase<Filter> adjective = new Phrase<>();
    /** After a noun: "with flying", "that entered this turn". */
    public final Phrase<Filter> qualifier = new Phrase<>();
    /** After a noun, where a filter is not enough: "in your graveyard". */
    public final Phrase<UnaryOperator<Description>> narrowing = new Phrase<>();
    /** "nonblack creature you control". */
    public final Phrase<Description> description = new Phrase<>();
    /** After "is": "tapped", "a creature card". */
    public final Phrase<Filter> state = new Phrase<>();
    /** "a creature", "up to two land cards". */
    public final Phrase<Selection> selection = new Phrase<>();

    /** "this creature", or the card's name. */
    public final Phrase<Mention> self = new Phrase<>();
    /** Objects that are not picked now: "target creature", "it", "each land", "enchanted creature". */
    public final Phrase<Mention> definite = new Phrase<>();
    /** Those, a selection, or several joined by "and". */
    public final Phrase<Mention> objects = new Phrase<>();
    /** "you", "target opponent", "its controller". */
    public final Phrase<Mention> players = new Phrase<>();
    /** Objects, players or both: "any target", "each creature and each player". */
    public final Phrase<Mention> things = new Phrase<>();
    /** "its", "that creature's". */
    public final Phrase<Mention> its = new Phrase<>();
    /** "your", "their", "target player's". */
    public final Phrase<Mention> whose = new Phrase<>();

    /** One thing that may be true: "you control a Swamp". */
    public final Phrase<Condition> simpleCondition = new Phrase<>();

    /** After "if", "unless" or "as long as": one of those, or two that are joined. */
    public final Phrase<Condition> condition = new Phrase<>();
    /** After a player in a condition, about {@link Discourse#subject()}: "controls a Swamp", "lost life this turn". */
    public final Phrase<Condition> playerState = new Phrase<>();
    /** "until end of turn", "this turn". */
    public final Phrase<Duration> duration = new Phrase<>();
    /** A duration, or no words; see {@link Discourse#lasting}. */
    public final Phrase<Optional<Duration>> anyDuration = new Phrase<>();
    /** "{2}", "Sacrifice a creature". */
    public final Phrase<Cost> costPart = new Phrase<>();
    /** Parts with commas or "and" between them. */
    public final Phrase<Cost> cost = new Phrase<>();

    /** How something enters: "tapped", "with a +1/+1 counter on it". */
    public final Phrase<Entering.Detail> detail = new Phrase<>();
    /** Any number of details. */
    public final Phrase<List<Entering.Detail>> details = new Phrase<>();
    /** "into your hand", "onto the battlefield tapped": it makes the move of the objects that it is given. */
    public final Phrase<Function<Mention, Effect>> destination = new Phrase<>();
    /** What {@link Discourse#actor()} does, in either form of the verb: "draw a card", "draws a card". */
    public final Phrase<Effect> action = new Phrase<>();
    /** What the objects {@link Discourse#subject()} do: "deals 2 damage to any target". */
    public final Phrase<Effect> objectAction = new Phrase<>();
    /** After "you may", what needs more than a yes: "cast it", "pay {2}". */
    public final Phrase<Effect> option = new Phrase<>();

    /** An ability in quotation marks. */
    public final Phrase<List<AbilityDefinition>> quotation = new Phrase<>();

    /** "2/2 black Zombie creature". */
    public final Phrase<Shape> shape = new Phrase<>();

    /** After a copy: ", except it has haste", or no words. */
    public final Phrase<List<Modification>> exceptions = new Phrase<>();

    /** When something may be done: "during your turn". */
    public final Phrase<Condition> timing = new Phrase<>();

    /** Objects, players or both that an event or rule is about: "a creature", "you or a planeswalker you control". */
    public final Phrase<Selector> party = new Phrase<>();

    /** A subject and what it does, or an order. */
    public final Phrase<Effect> clause = new Phrase<>();
    /** Clauses with their conditions, up to the full stop. */
    public final Phrase<Effect> sentence = new Phrase<>();
    /** A sentence, without its full stop, that changes the effect of the one before it. */
    public final Phrase<UnaryOperator<Effect>> rider = new Phrase<>();
    /** Sentences, with their full stops. */
    public final Phrase<Effect> instructions = new Phrase<>();
    /** Instructions with their own targets, or modes. */
    public final Phrase<Effect> body = new Phrase<>();

    /** After objects: "gets +1/+1", "can't block". */
    public final Phrase<Property> property = new Phrase<>();
    /** After players: "can't gain life". */
    public final Phrase<Property> playerProperty = new Phrase<>();
    /** A whole statement that is a static ability as it stands, and an effect with a duration. */
    public final Phrase<AbilityDefinition> rule = new Phrase<>();
    /** A static statement, which is given the condition under which it holds. */
    public final Phrase<Function<Condition, List<AbilityDefinition>>> statement = new Phrase<>();

    /** The subject of a trigger condition: "a creature you control", "one or more cards". It adds no mention. */
    public final Phrase<Mention> watched = new Phrase<>();
    /** The same for players: "you", "an opponent". */
    public final Phrase<Mention> watchedPlayer = new Phrase<>();
    /** What the objects {@link Discourse#subject()} do in a trigger condition: "enters", "dies". */
    public final Phrase<TriggerEvent> objectEvent = new Phrase<>();
    /** What the players {@link Discourse#subject()} do in a trigger condition: "casts a spell". */
    public final Phrase<TriggerEvent> playerEvent = new Phrase<>();
    /** After "when" or "whenever": any one of these triggers it. */
    public final Phrase<List<TriggerEvent>> event = new Phrase<>();
    /** After "at": "the beginning of your upkeep". */
    public final Phrase<EventPattern> moment = new Phrase<>();
    /** After "activate only": "as a sorcery", "during your turn". */
    public final Phrase<UnaryOperator<AbilityDefinition>> restriction = new Phrase<>();

    /** One keyword with its cost or number, and the abilities that it stands for. */
    public final Phrase<List<AbilityDefinition>> keyword = new Phrase<>();
    /** What an object is given: keywords and abilities in quotation marks. */
    public final Phrase<List<AbilityDefinition>> granted = new Phrase<>();
    /** An activated ability, with its restrictions. */
    public final Phrase<AbilityDefinition> activated = new Phrase<>();
    /** A whole paragraph. An ability with an empty text gets the paragraph's. */
    public final Phrase<List<AbilityDefinition>> line = new Phrase<>();

    /** An amount of something that a noun counts: "two cards", "a card for each ...", "cards equal to ...". */
    public Phrase<Amount> quantityOf(String noun) {
        return new Phrase<Amount>()
                .add("# " + noun + " #", count, times, (d, number, factor) -> Arithmetic.product(number, factor))
                .add("[a number of|an amount of] " + noun + " equal to #", amount)
                .add("# " + noun + " plus #", count, count, (d, first, more) -> Arithmetic.sum(first, more));
    }
}
