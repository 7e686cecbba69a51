package io.github.manarete.effect;

import io.github.manarete.fact.Ability;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.attempt.AdditionalCost;
import io.github.manarete.fact.attempt.HandSize;
import io.github.manarete.fact.attempt.OpeningHand;
import io.github.manarete.fact.attempt.Play;
import io.github.manarete.fact.attempt.StartingLife;
import io.github.manarete.fact.attempt.TotalCost;
import io.github.manarete.fact.attempt.Way;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the consequence of a rule may say: the global {@code game}. Each method belongs to one agenda group, and throws
 * {@link IllegalStateException} in any other. None changes the game, so the order in which rules fire does not matter.
 * A rule of the game, which no card has, gives {@code null} for the ability. "You" is then the player whom the event,
 * play or cost is about. The engine implements this; later releases may add methods.
 */
public interface Referee {
    /** In the cards group: defines a card. A user's rule may define a built-in card again, and then replaces it. */
    void define(CardBuilder card);

    /**
     * In {@code cards}: gives the abilities of one line of a card whose other lines are compiled from its text.
     *
     * @param key the name of a face, a slash and the number of the line, as {@code manarete cards show} prints it
     */
    void defineLine(String key, AbilityDefinition... abilities);

    /**
     * The same, tied to the text that it was written for: if that changes, the card is unsupported. The line is as
     * {@code manarete cards show} prints it, so it is all the instructions of a spell, and the abilities get its text.
     *
     * @param checksum of the line's text, as {@code manarete new} writes it
     */
    void defineLine(String key, String checksum, AbilityDefinition... abilities);

    /**
     * In {@code cards}: defines a keyword, for card text and for {@code keyword(name)}. It
     * stands for these abilities; with none, rules that match it give it meaning. If another keyword is all that it
     * stands for, it is a second name for that. A {@code spell} among them is only for an instant or sorcery, where it
     * takes the place of those that function on the battlefield. A user's rule may define a built-in keyword again.
     *
     * @param name as cards print it, in any letter case, with N for a number and [cost] for a cost: "Kindle N"
     */
    void defineKeyword(String name, AbilityDefinition... abilities);

    /** In {@code cards}: defines a keyword by rules text, in which N and [cost] are those of its name. */
    void defineKeyword(String name, String rulesText);

    /**
     * In {@code cards}: defines a keyword by the abilities that it stands for, given its number and cost. If the
     * function throws {@link IllegalArgumentException}, the card that has those values is refused.
     */
    void defineKeyword(String name, Function<KeywordValues, List<AbilityDefinition>> abilities);

    /**
     * In {@code cards}: defines a keyword action (701) by rules text. Performing it ends with a {@code KeywordAction}
     * event, which has its name in lower case.
     *
     * @param name such as "Scorch", "Scorch N", "Scorch [creature]", "Scorch [player]" or "[creature] smolder"
     */
    void defineKeywordAction(String name, String rulesText);

    /** In {@code cards}: defines a keyword action by its effects; with none, it is only an event for rules to match. */
    void defineKeywordAction(String name, Effect... effects);

    /** In {@code cards}: defines a keyword action by its effect, given its number and what it is done by or to. */
    void defineKeywordAction(String name, Function<KeywordValues, Effect> effect);

    /** In {@code cards}: defines an ability word, which comes before a dash and has no meaning (207.2c). */
    void defineAbilityWord(String name);

    /** In {@code cards}: defines a subtype of a card type (205.3), whose plural is regular. */
    void defineSubtype(CardType type, String name);

    /** In {@code cards}: defines a subtype with this plural, which may be the same word. */
    void defineSubtype(CardType type, String name, String plural);

    /** In {@code cards}: defines a kind of counter (122.1), which means nothing unless a rule matches it. */
    void defineCounter(String kind);

    /**
     * In {@code cards}: defines a predefined token (111.10) with this rules text.
     *
     * @param description as {@link Tokens#token} takes it. If the name is among its subtypes, that is defined too.
     */
    void defineToken(String name, String description, String rulesText);

    /** In {@code cards}: defines a predefined token with these abilities. */
    void defineToken(String name, String description, AbilityDefinition... abilities);

    /** In {@code cards}: a counter of this name gives an object this keyword (122.1b). */
    void defineKeywordCounter(String keyword);

    /**
     * In {@code cards}: defines a dungeon that every player owns outside the game (309.2). A user's rule may define a
     * built-in dungeon again.
     *
     * @param abilities its {@link Dungeons#room rooms}, from the top down, and any other abilities
     */
    void defineDungeon(String name, AbilityDefinition... abilities);

    /**
     * In {@code replace}: the ability would replace the event with these; with none, it just does not happen (614.1a).
     */
    void replace(@Nullable Ability ability, Event event, Event... instead);

    /** In {@code replace}: the ability would have these effects happen instead of the event. */
    void replace(@Nullable Ability ability, Event event, Effect first, Effect... more);

    /**
     * In {@code replace}: the ability would carry out these effects, which may amend the event, and then let it go on.
     */
    void amend(@Nullable Ability ability, Event event, Effect... effects);

    /**
     * In {@code trigger}: the event triggers the ability (603.2). With no effects given, it has those of its
     * definition.
     */
    void trigger(@Nullable Ability ability, Event cause, Effect... effects);

    /** In {@code multiply}: because of this ability, the trigger happens an additional time (603.2d). */
    void triggerAgain(Trigger trigger, @Nullable Ability because);

    /** In {@code multiply}: because of this ability, the event does not cause the trigger. */
    void suppress(Trigger trigger, @Nullable Ability because);

    /** In {@code permit}: the card may be played from where it is. */
    void permit(Play play, @Nullable Ability because);

    /** In {@code permit}: the card may be cast from where it is, in this way. */
    void permit(Play play, Way way, @Nullable Ability because);

    /** In {@code permit}: the card may be cast in this way, wherever it may be cast from. */
    void offer(Play play, Way way, @Nullable Ability because);

    /** In {@code permit}: the spell has this additional cost. */
    void offer(Play play, AdditionalCost cost, @Nullable Ability because);

    /** In {@code permit}: the card may be cast as though it had flash. */
    void permitAsThoughFlash(Play play, @Nullable Ability because);

    /** In {@code permit}: the player may play one more land each turn. */
    void permitAdditionalLand(Play play, @Nullable Ability because);

    /**
     * Refuses something, citing the rule's {@code @cr}: in {@code forbid} an attempt, in {@code stack} a mode, and in
     * {@code replace} an event, which then cannot happen at all (614.17).
     */
    void forbid(Object attemptOrEvent, String reason);

    /** In the costs group: so much generic mana more. */
    void raiseCost(TotalCost cost, @Nullable Ability because, Amount generic);

    /** In the costs group: this much more, which need not be mana. */
    void raiseCost(TotalCost cost, @Nullable Ability because, Cost more);

    /** In the costs group: so much generic mana less. */
    void reduceCost(TotalCost cost, @Nullable Ability because, Amount generic);

    /** In the costs group: this mana less (118.7). */
    void reduceCost(TotalCost cost, @Nullable Ability because, ManaCost less);

    /**
     * These events happen at once, without the stack, and may be replaced and trigger abilities as any do. A
     * consequence that calls {@code insert} with an event does the same, for the occasion that it matched.
     *
     * @param occasion in {@code state-based}, the {@code StateBasedCheck}; in {@code turn}, a {@code StepBeginning},
     *     {@code StepEnding} or {@code ManaLost}; in {@code trigger}, the event that they follow
     */
    void perform(Object occasion, Event... events);

    /** The same, for effects that a player carries out as "you". They have no source and no targets. */
    void perform(Object occasion, int player, Effect... effects);

    /** In {@code turn}: each player's starting life total is this, from 1 (103.4). */
    void setStartingLife(StartingLife start, int life);

    /** In {@code turn}: an opening hand has so many cards, up to 1,000 (103.5). */
    void setOpeningHandSize(OpeningHand hand, int cards);

    /** In {@code turn}: so many more of each player's first mulligans do not count, up to 1,000 (103.5c). */
    void grantFreeMulligans(OpeningHand hand, int count);

    /** In {@code turn}: the player's maximum hand size is this, before effects change it (402.2). */
    void setMaximumHandSize(HandSize size, int cards);

    /**
     * In any group: the game from this ability's point of view, to test a filter or a condition or to work out an
     * amount. With null, "you" is the active player.
     */
    Scope scope(@Nullable Ability ability);
}
