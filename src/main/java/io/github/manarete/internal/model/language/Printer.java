package io.github.manarete.internal.model.language;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.attempt.Way;
import java.util.List;
import java.util.function.Supplier;

/** What a node describes its parts with. Each method takes users' own classes as well as nodes. */
public interface Printer {
    ReferentNames referents();

    NounPhrase noun(Selector selector);

    /** All of which must fit. */
    List<Qualifier> qualifiers(Filter filter);

    String amount(Amount amount);

    Claim claim(Condition condition);

    /** What is said of the object, such as "gets +1/+1". */
    String change(Modification modification);

    Occurrence event(EventPattern events);

    /** Sentences, one to a line; none for an effect that does nothing. */
    String effect(Effect effect);

    /** Words in which the targets are those of this effect, if it has any. */
    String targeting(Effect effect, Supplier<String> words);

    /** An ability that an effect sets up, which knows all that the effect knows. */
    String established(AbilityDefinition ability);

    /** An ability that another object, called so, gets. */
    String quoted(AbilityDefinition ability, String holder);

    /** Such as "a 1/1 white Soldier creature with flying". The head, which may be empty, follows its types. */
    String object(Characteristics face, String head);

    String cost(Cost cost);

    /** How a spell is cast, beginning with a space; empty for the usual way. */
    String way(Way way);

    default String a(Selector selector) {
        return noun(selector).a();
    }

    default String each(Selector selector) {
        return noun(selector).each();
    }

    default String every(Selector selector) {
        return noun(selector).every();
    }

    default String all(Selector selector) {
        return noun(selector).all();
    }

    default String does(Selector subject, String verb) {
        return noun(subject).does(verb);
    }

    /** Such as "a red spell". */
    default String a(String head, Filter filter) {
        return NounPhrase.any(head).only(qualifiers(filter)).a();
    }

    /** What an instruction takes out of its zone. Their new objects are then "what was just" so done. */
    default String moving(Selector objects, String done) {
        NounPhrase noun = noun(objects);
        referents().leave(noun);
        referents().outcome(new NounPhrase.Definite("what was just " + done + ReferentNames.MOVED, noun.many(), false));
        return noun.every();
    }

    default Occurrence.Participant participant(Selector selector) {
        return participant(noun(selector));
    }

    default Occurrence.Participant participant(NounPhrase noun) {
        boolean named = noun.isYou() || (!noun.many() && !Tags.declaring(noun).isEmpty());
        return new Occurrence.Participant(noun, named ? noun : referents().oneOf(noun));
    }

    /** An amount where one word is wanted. */
    default String number(Amount amount) {
        return English.grouped(amount(amount));
    }

    /** Such as "2 cards" or "(your life total) cards". */
    default String count(Amount amount, String noun) {
        return amount instanceof Amount.Fixed fixed && fixed.number() != Integer.MAX_VALUE
                ? English.count(fixed.number(), noun)
                : number(amount) + " " + noun + "s";
    }

    /** Such as "2 life" or "life equal to its power". */
    default String much(Amount amount, String stuff) {
        String words = amount(amount);
        return words.contains(" ") ? stuff + " equal to " + words : words + " " + stuff;
    }

    /** Empty for once; otherwise beginning with a comma. */
    default String times(Amount times) {
        String words = amount(times);
        return words.contains(" ")
                ? ", as many times as " + words
                : English.when(!words.equals("1"), ", " + words + " times");
    }

    default String range(Amount least, Amount most) {
        boolean none = least.equals(new Amount.Fixed(0));
        // Card text says "any number" as a million, to which amounts can still be added.
        if (most.equals(new Amount.Fixed(Integer.MAX_VALUE)) || most.equals(new Amount.Fixed(1_000_000))) {
            return none ? "any number of" : number(least) + " or more";
        }
        return least.equals(most) ? number(least) : (none ? "up to " : "from " + number(least) + " to ") + number(most);
    }

    /** Sentences that may not be carried out, under a heading. */
    default String branch(String heading, Effect effect) {
        return English.block(heading, referents().branch(() -> effect(effect)));
    }

    /** The same, for instructions that may have targets of their own. */
    default String body(String heading, Effect effect) {
        return targeting(effect, () -> branch(heading, effect));
    }

    /** Empty for no condition; otherwise the condition after these words. */
    default String provided(String words, Condition condition) {
        return condition.equals(Condition.ALWAYS)
                ? ""
                : words + claim(condition).yes();
    }

    default String asLongAs(Condition condition) {
        return provided(", as long as ", condition);
    }

    default String duration(Duration duration) {
        String condition = provided("for as long as ", duration.condition());
        String until = English.until(duration.until());
        return (condition.isEmpty()
                        ? until
                        : English.when(duration.until() != Duration.Until.END_OF_GAME, until + " and only ")
                                + condition)
                + English.when(duration.once(), ", one time only");
    }

    default String changes(List<Modification> modifications) {
        return modifications.isEmpty()
                ? "is unchanged"
                : English.and(modifications.stream().map(this::change).toList());
    }

    /** The exceptions of a copy, beginning with a comma. */
    default String except(List<Modification> exceptions) {
        return exceptions.isEmpty() ? "" : ", except that it " + changes(exceptions);
    }

    /** Words about a spell, card or source that is being judged, and about the player who would play or pay. */
    default String judging(Occurrence.Participant player, Occurrence.Participant object, Supplier<String> words) {
        return referents()
                .causedBy(
                        Occurrence.of(object, "be judged")
                                .as(Occurrence.Part.OBJECT, object)
                                .as(Occurrence.Part.PLAYER, player),
                        words);
    }
}
