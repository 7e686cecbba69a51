package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.effects.AttachmentNodes;
import io.github.manarete.internal.game.effects.Distinct;
import io.github.manarete.internal.game.effects.Each;
import io.github.manarete.internal.game.effects.GroupChoice;
import io.github.manarete.internal.game.effects.OriginNodes;
import io.github.manarete.internal.game.effects.ReferenceNodes;
import io.github.manarete.internal.game.effects.SelectorNodes;
import io.github.manarete.internal.game.effects.SpellNodes;
import io.github.manarete.internal.game.effects.StandingNodes;
import io.github.manarete.internal.game.effects.TopOfGraveyard;
import io.github.manarete.internal.game.effects.WithinTotal;
import io.github.manarete.internal.game.layers.Everywhere;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.game.stack.AnothersTarget;
import io.github.manarete.internal.game.stack.DifferentControllers;
import io.github.manarete.internal.game.stack.OneGraveyard;
import io.github.manarete.internal.game.stack.TargetGroup;
import java.util.List;
import java.util.stream.Stream;

/** Ways to say which objects and players are meant. */
public final class Selectors {
    private Selectors() {}

    /** The first selection, unless it is empty. */
    public static Selector orElse(Selector first, Selector otherwise) {
        return new SelectorNodes.OrElse(first, otherwise);
    }

    /** The player so many seats after you in turn order; nobody if the table is smaller. */
    public static Selector playerSeated(int seatsOn) {
        return new ReferenceNodes.Seated(seatsOn);
    }

    /** "The player to your right": the one before you in turn order who is still in the game. */
    public static Selector playerToYourRight() {
        return new StandingNodes.ToYourRight();
    }

    /** The object whose text it is. */
    public static Selector self() {
        return new ReferenceNodes.Self();
    }

    /** "You": the controller of the spell or ability (109.5). */
    public static Selector you() {
        return ReferenceNodes.Reference.YOU;
    }

    /** "The active player", whose turn it is (102.1). */
    public static Selector activePlayer() {
        return ReferenceNodes.Reference.ACTIVE_PLAYER;
    }

    /** The players who fit, in APNAP order. */
    public static Selector players(Filter... filters) {
        return new SelectorNodes.Players(Filters.allOf(filters));
    }

    /** "Each opponent": every other player who is still in the game, in APNAP order. */
    public static Selector opponents() {
        return players(Filters.opponentControls());
    }

    /** The permanents that fit. */
    public static Selector all(Filter... filters) {
        return cardsIn(Zone.BATTLEFIELD, filters);
    }

    /** The cards that fit in a zone, over all players. */
    public static Selector cardsIn(Zone zone, Filter... filters) {
        return new SelectorNodes.InZone(zone, Filters.allOf(filters));
    }

    /** The spells on the stack that fit: "creature spell" (112.1). */
    public static Selector spells(Filter... filters) {
        return cardsIn(Zone.STACK, filters);
    }

    /** The abilities of these kinds that are on the stack. */
    public static Selector abilitiesOnStack(StackObject.Kind... kinds) {
        return new SelectorNodes.AbilitiesOnStack(List.of(kinds));
    }

    /** The objects that fit, in whatever zone. It is for describing the object of an event, and lists no library. */
    public static Selector anywhere(Filter... filters) {
        return new SelectorNodes.Anywhere(Filters.allOf(filters));
    }

    /** These while the condition holds, and otherwise nothing. */
    public static Selector onlyWhile(Condition condition, Selector selector) {
        return condition.equals(Condition.ALWAYS) ? selector : new SelectorNodes.While(condition, selector);
    }

    /** What "any target" may be (115.4). */
    public static Selector anyTarget() {
        return both(
                players(),
                all(Filters.anyOf(Filters.creature(), Filters.planeswalker(), Filters.ofType(CardType.BATTLE))));
    }

    /** All that any of these selects. */
    public static Selector both(Selector... selectors) {
        return selectors.length == 1 ? selectors[0] : new SelectorNodes.Union(List.of(selectors));
    }

    /** Those of a selection that fit. */
    public static Selector only(Selector selector, Filter... filters) {
        return new SelectorNodes.Narrowed(selector, Filters.allOf(filters));
    }

    /** Exactly the object or player with this id, such as one that a rule has matched. */
    public static Selector withId(int id) {
        return These.one(id);
    }

    /** What was chosen for the first word "target" and is still legal. */
    public static Selector targeted() {
        return targeted(1);
    }

    /** What was chosen for the Nth word "target", from 1, of the spell, ability or mode. */
    public static Selector targeted(int word) {
        return new ReferenceNodes.OfTargetWord(word);
    }

    /** After "becomes attached to" or "unattached from" a creature: "that creature", whatever happened since. */
    public static Selector thatHost() {
        return new AttachmentNodes.ThatHost();
    }

    /** The enchanted or equipped object or player. */
    public static Selector host() {
        return ReferenceNodes.Reference.HOST;
    }

    /** The object of the event that triggered the ability, or that it replaces. */
    public static Selector thatObject() {
        return new ReferenceNodes.ThatObject();
    }

    /** The spell or ability whose targeting or activation triggered this ability. */
    public static Selector thatSpellOrAbility() {
        return ReferenceNodes.Reference.THAT_SPELL_OR_ABILITY;
    }

    /** The player of the event that triggered the ability, or that it replaces. */
    public static Selector thatPlayer() {
        return ReferenceNodes.Reference.THAT_PLAYER;
    }

    /**
     * The objects that the previous instruction acted on; if it moved or created any, those in their new zones
     * (400.7j).
     */
    public static Selector those() {
        return ReferenceNodes.Reference.THOSE;
    }

    /** What these objects became in the next zone that they went to (400.7e). */
    public static Selector became(Selector objects) {
        return new ReferenceNodes.Related(ReferenceNodes.Relation.SUCCESSOR, objects);
    }

    /** "Its controller"; for an object that is gone, as it was last known (608.2h). */
    public static Selector controllerOf(Selector objects) {
        return new ReferenceNodes.Related(ReferenceNodes.Relation.CONTROLLER, objects);
    }

    /** "Its owner" (108.3). */
    public static Selector ownerOf(Selector objects) {
        return new ReferenceNodes.Related(ReferenceNodes.Relation.OWNER, objects);
    }

    /** What was noted under this name, earlier in this resolution or by a linked ability (607). */
    public static Selector noted(String name) {
        return new ReferenceNodes.Noted(name);
    }

    /** The one in hand, inside {@link Flow#forEach}, {@link Filters#where} and {@link #chosenBy}. */
    public static Selector each() {
        return noted(Each.NAME);
    }

    /** The top cards of each of these players' libraries, top first. */
    public static Selector topOfLibrary(Selector players, Amount count) {
        return new SelectorNodes.Top(players, count);
    }

    /** So many of these, which you pick as the effect happens. They are not targets. */
    public static Selector chosen(int count, Selector from) {
        return chosenBy(you(), Amounts.number(count), Amounts.number(count), from);
    }

    /** What each of these players picks, in APNAP order. In {@code from}, {@link #each()} is the player who picks. */
    public static Selector chosenBy(Selector players, Amount least, Amount most, Selector from) {
        return new SelectorNodes.Picked(players, least, most, from);
    }

    /** The objects that fit in every zone, libraries too, for a continuous effect that reaches that far. */
    public static Selector everywhere(Filter... filters) {
        return new Everywhere(Filters.allOf(filters));
    }

    /** For a word "target" with several targets: these, "controlled by different players". */
    public static Selector withDifferentControllers(Selector objects) {
        return new DifferentControllers(objects);
    }

    /** For a word "target": these, "of that player's choice". */
    public static Selector ofTheChoiceOf(Selector player, Selector objects) {
        return new AnothersTarget(objects, player);
    }

    /** Any number of these that you pick, whose measures, with each as {@link #each()}, add up to at most so much. */
    public static Selector chosenWithTotalAtMost(Amount most, Amount measure, Selector from) {
        return new WithinTotal(most, measure, from);
    }

    /**
     * For a word "target" with several targets: these, which must meet a condition together, in which they are noted
     * under the name.
     */
    public static Selector suchThat(Selector objects, String name, Condition condition) {
        return new TargetGroup(objects, name, condition);
    }

    /**
     * Any number of these that you pick, which meet a condition together. It must hold of none, or else of all if of
     * any.
     */
    public static Selector chosenSuchThat(Selector objects, String name, Condition condition) {
        return new GroupChoice(new TargetGroup(objects, name, condition));
    }

    /** The one of these that came to its zone last: "the last card exiled with it". */
    public static Selector newest(Selector objects) {
        return new OriginNodes.Newest(objects);
    }

    /** For a word "target" with several targets: these, "from a single graveyard". */
    public static Selector fromOneGraveyard(Selector cards) {
        return new OneGraveyard(cards);
    }

    /**
     * "This creature, a Swamp and a Forest": the named objects and what is picked, none for two parts (118.3).
     *
     * @param picks each made by {@link #chosen} or {@link #chosenBy}
     */
    public static Selector allDifferent(List<Selector> named, Selector... picks) {
        if (!Stream.of(picks).allMatch(SelectorNodes.Picked.class::isInstance)) {
            throw new IllegalArgumentException("each pick of allDifferent must be chosen(...) or chosenBy(...)");
        }
        return new Distinct(
                List.copyOf(named),
                Stream.of(picks).map(SelectorNodes.Picked.class::cast).toList());
    }

    /** The sources of these abilities, which are on the stack (113.7). */
    public static Selector sourceOfAbility(Selector abilities) {
        return new SpellNodes.SourceOf(abilities);
    }

    /**
     * "The top three black cards of your graveyard": so many of these, which are in one graveyard, or none if there are
     * fewer (404.1). The card must also have {@link Abilities#readsGraveyardOrder}.
     */
    public static Selector topOfGraveyard(int count, Selector cards) {
        return new TopOfGraveyard(count, cards);
    }
}
