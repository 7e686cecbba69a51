package io.github.manarete.effect;

import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.CounterEffects.PLUS;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.targeted;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Attacks;
import io.github.manarete.internal.game.cost.CrewingPower;
import io.github.manarete.internal.game.cost.TapForPower;
import io.github.manarete.internal.game.effects.AsThoughNodes;
import io.github.manarete.internal.game.effects.AttachmentNodes;
import io.github.manarete.internal.game.effects.KeywordActionNodes;
import io.github.manarete.internal.game.effects.KeywordNodes;
import java.util.List;
import java.util.Locale;

/** Keywords that stand for an activated or static ability (702). */
public final class Keywords {
    private Keywords() {}

    /** {@link Abilities#keyword} as a list. */
    public static List<AbilityDefinition> plain(String keyword) {
        return List.of(Abilities.keyword(keyword));
    }

    /** A reference to a keyword that may be treated as the triggered ability that it stands for. */
    static AbilityDefinition triggering(String keyword) {
        return named(keyword, Abilities.triggered(keyword, Effect.NOTHING));
    }

    /** The same for a static ability with a continuous effect. */
    private static AbilityDefinition continuing(String keyword) {
        return named(keyword, Abilities.continuous(keyword, self()));
    }

    /** "Enchant creature", or whatever else the Aura can target and be attached to (702.5). */
    public static AbilityDefinition enchant(Selector legal) {
        return AbilityDefinition.of("enchant", new Behavior.Enchant(legal)).withKeyword("enchant");
    }

    /** Rule 702.6a. Filters narrow what it may equip (702.6c). */
    public static AbilityDefinition equip(Cost cost, Filter... filters) {
        return asSorcery(
                "Equip",
                cost,
                Flow.target(creature(), youControl(), Filters.allOf(filters)),
                PermanentEffects.attach(self(), targeted()));
    }

    /** "Equip planeswalker [cost]": attach it to a planeswalker of yours as though that were a creature (702.6e). */
    public static AbilityDefinition equipPlaneswalker(Cost cost) {
        return asSorcery(
                        "Equip planeswalker",
                        cost,
                        Flow.target(Filters.planeswalker(), youControl()),
                        new AttachmentNodes.AttachAsToCreature(targeted()))
                .withKeyword("equip");
    }

    /** "Fortify [cost]": attach it to target land you control, as a sorcery (702.67a). */
    public static AbilityDefinition fortify(Cost cost) {
        return asSorcery(
                "Fortify",
                cost,
                Flow.target(Filters.land(), youControl()),
                PermanentEffects.attach(self(), targeted()));
    }

    /** "Reconfigure [cost]": attach it to another creature of yours or unattach it, as a sorcery (702.151a). */
    public static List<AbilityDefinition> reconfigure(Cost cost) {
        return List.of(
                asSorcery(
                        "Reconfigure",
                        cost,
                        Flow.target(creature(), youControl(), another()),
                        PermanentEffects.attach(self(), targeted())),
                restricted(
                                Conditions.fits(Selectors.host(), creature()),
                                asSorcery("Unattach", cost, PermanentEffects.unattach(self())))
                        .withKeyword("reconfigure"));
    }

    /** "Cycling [cost]": discard it to draw a card (702.29a). */
    public static AbilityDefinition cycling(Cost cost) {
        return cycling("Cycling", cost, LibraryEffects.draw(1));
    }

    /** Rule 702.29e, with the name as it is printed, such as {@code Plainscycling}. */
    public static AbilityDefinition typecycling(String name, Filter type, Cost cost) {
        return cycling(name, cost, Searching.tutor(type));
    }

    private static AbilityDefinition cycling(String name, Cost cost, Effect effect) {
        return Abilities.activated(
                        name + " " + cost.mana(),
                        cost.plus(Costs.cost(ZoneEffects.discard(self()), new KeywordNodes.Cycle())),
                        effect)
                .withKeyword("cycling")
                .in(Zone.HAND);
    }

    /** "Cumulative upkeep [cost]": it gets an age counter in your upkeep; pay for each, or sacrifice it (702.24a). */
    public static AbilityDefinition cumulativeUpkeep(Cost cost) {
        return Abilities.conditional(
                Conditions.thereIs(self()),
                TriggeredKeywords.inUpkeep(
                        "Cumulative upkeep",
                        putCounters(self(), "age", 1),
                        Flow.mayPayElse(
                                you(),
                                cost,
                                Amounts.countersOn(self(), "age"),
                                Effect.NOTHING,
                                ZoneEffects.sacrifice(self()))));
    }

    /** "Transmute [cost]": discard it to search your library for a card of the same mana value (702.53a). */
    public static AbilityDefinition transmute(Cost cost) {
        return asSorcery(
                        "Transmute",
                        cost.plus(Costs.cost(ZoneEffects.discard(self()))),
                        Searching.tutor(sameManaValue()))
                .in(Zone.HAND);
    }

    /**
     * "Transfigure [cost]": sacrifice it to put a creature card of the same mana value from your library onto the
     * battlefield (702.71a).
     */
    public static AbilityDefinition transfigure(Cost cost) {
        return asSorcery(
                "Transfigure",
                cost.plus(Costs.cost(ZoneEffects.sacrifice(self()))),
                Searching.searchLibrary(creature(), sameManaValue()),
                ZoneEffects.putOntoBattlefield(Searching.found()),
                Searching.shuffleSearched());
    }

    private static Filter sameManaValue() {
        Amount its = Amounts.manaValueOf(Selectors.each());
        Amount own = Amounts.manaValueOf(self());
        return Filters.where(Conditions.allTrue(Conditions.atLeast(its, own), Conditions.atLeast(own, its)));
    }

    /** "Reinforce N—[cost]": discard it to put so many +1/+1 counters on target creature (702.77a). */
    public static AbilityDefinition reinforce(Amount count, Cost cost) {
        return Abilities.activated(
                        "Reinforce",
                        cost.plus(Costs.cost(ZoneEffects.discard(self()))),
                        Flow.target(creature()),
                        putCounters(targeted(), PLUS, count))
                .withKeyword("reinforce")
                .in(Zone.HAND);
    }

    /** Rule 702.57, for an activated ability whose cost includes revealing the card. */
    public static AbilityDefinition forecast(AbilityDefinition ability) {
        return Abilities.onceEachTurn(restricted(new KeywordNodes.InOwnUpkeep(), ability))
                .withKeyword("forecast")
                .in(Zone.HAND);
    }

    /** "Outlast [cost]": tap it to put a +1/+1 counter on it, as a sorcery (702.107a). */
    public static AbilityDefinition outlast(Cost cost) {
        return asSorcery("Outlast", cost.plus(Costs.cost("{T}")), putCounters(self(), PLUS, 1));
    }

    /** "Boast — [ability]": only if this creature attacked this turn, and only once each turn (702.142a). */
    public static AbilityDefinition boast(AbilityDefinition ability) {
        Condition attacked =
                Conditions.atLeast(Past.timesThisTurn(Events.eventAbout(Attacks.class, self())), number(1));
        return Abilities.onceEachTurn(restricted(attacked, ability)).withKeyword("boast");
    }

    /** "Exhaust — [ability]": it may be activated only once (702.177a). */
    public static AbilityDefinition exhaust(AbilityDefinition ability) {
        return Designating.onlyOnce(ability).withKeyword("exhaust");
    }

    /**
     * "Power-up — [ability]": only once, and cheaper by the permanent's mana cost if it entered this turn (702.193a).
     */
    public static AbilityDefinition powerUp(AbilityDefinition ability) {
        return Designating.onlyOnce(ability).withKeyword("power-up");
    }

    /** "Saddle N": tap other creatures with so much total power to make it saddled until end of turn (702.171a). */
    public static AbilityDefinition saddle(int power) {
        Effect riders = new TapForPower(all(creature(), youControl(), another()), number(power), "saddle");
        return asSorcery(
                "Saddle",
                Integer.toString(power),
                Costs.cost(riders),
                Designating.designate(self(), Designating.SADDLED));
    }

    /**
     * "Crew N": tap other creatures with so much total power to make it an artifact creature until end of turn
     * (702.122a).
     */
    public static AbilityDefinition crew(int power) {
        return Abilities.activated(
                        "Crew " + power,
                        Costs.cost(new TapForPower(all(creature(), youControl(), another()), number(power), "crew")),
                        Lasting.untilEndOfTurn(self(), Modifications.addTypes("Artifact Creature")),
                        new KeywordActionNodes.Announce("crew", self(), number(power)))
                .withKeyword("crew");
    }

    /** This creature pays for {@code crew} or {@code saddle} "as though its power were" so much "greater". */
    public static AbilityDefinition crewsAsThoughGreater(String keyword, int more) {
        return AbilityDefinition.of("counts for more to " + keyword, new CrewingPower(keyword, more, false));
    }

    /** This creature pays for {@code crew} or {@code saddle} "using its toughness rather than its power". */
    public static AbilityDefinition crewsByToughness(String keyword) {
        return AbilityDefinition.of("uses its toughness to " + keyword, new CrewingPower(keyword, 0, true));
    }

    /** "Station": tap another creature to give it charge counters equal to that creature's power (702.184a). */
    public static AbilityDefinition station() {
        return Abilities.atSpeed(Behavior.Speed.SORCERY, Abilities.activated("station", Cost.FREE, Effect.NOTHING))
                .withKeyword("station");
    }

    /** What these creatures add as they station: their power, unless an effect says otherwise (702.184a). */
    public static Amount stationingPower(Selector creatures) {
        return new AsThoughNodes.StationingPower(creatures);
    }

    /** Each such creature "stations permanents using its toughness rather than its power". */
    public static AbilityDefinition stationsByToughness(Filter creatures) {
        return AbilityDefinition.of("stations by toughness", new AsThoughNodes.StationsByToughness(creatures));
    }

    /**
     * While the condition holds and you have no exhaust ability on the stack (702.177b), you may activate exhaust
     * abilities "as though they haven't been activated".
     */
    public static AbilityDefinition exhaustAnew(Condition condition) {
        return AbilityDefinition.of("exhaust anew", new AsThoughNodes.ExhaustAnew(condition));
    }

    /** "Changeling": it is every creature type, in every zone (702.73a). */
    public static AbilityDefinition changeling() {
        return continuing("changeling");
    }

    /** "Is every creature type". */
    public static Modification everyCreatureType() {
        return new KeywordNodes.EveryCreatureType();
    }

    /** "Devoid": it is colorless, in every zone (702.114a). */
    public static AbilityDefinition devoid() {
        return continuing("devoid");
    }

    /** "Living metal": it is an artifact creature during your turn (702.161a). */
    public static AbilityDefinition livingMetal() {
        return continuing("living metal");
    }

    /** "Umbra armor": this Aura is destroyed in place of the enchanted permanent, whose damage is removed (702.89a). */
    public static AbilityDefinition umbraArmor() {
        return Abilities.keyword("umbra armor");
    }

    /**
     * "Ascend" on an instant or sorcery: you get the city's blessing if you control ten or more permanents (702.131a).
     */
    public static AbilityDefinition ascendAsSpell() {
        return Abilities.keyword("ascend");
    }

    static AbilityDefinition named(String keyword, AbilityDefinition ability) {
        return ability.withKeyword(keyword.toLowerCase(Locale.ROOT));
    }

    static AbilityDefinition asSorcery(String keyword, Cost cost, Effect... effects) {
        return asSorcery(keyword, cost.mana().toString(), cost, effects);
    }

    /** @param words what follows the keyword on a card, by which a scenario may name the ability */
    static AbilityDefinition asSorcery(String keyword, String words, Cost cost, Effect... effects) {
        return named(
                keyword,
                Abilities.atSpeed(Behavior.Speed.SORCERY, Abilities.activated(keyword + " " + words, cost, effects)));
    }

    /** An activated ability with one more "activate only if". */
    public static AbilityDefinition restricted(Condition condition, AbilityDefinition ability) {
        return Abilities.conditional(Conditions.allTrue(activated(ability).condition(), condition), ability);
    }

    /** An activated ability with more to its cost. */
    public static AbilityDefinition costing(Cost more, AbilityDefinition ability) {
        Behavior.Activated old = activated(ability);
        return ability.with(new Behavior.Activated(
                old.cost().plus(more), old.effect(), old.speed(), old.condition(), old.timesEachTurn()));
    }

    private static Behavior.Activated activated(AbilityDefinition ability) {
        if (ability.behavior() instanceof Behavior.Activated activated) {
            return activated;
        }
        throw AbilityKinds.notOf(Behavior.Activated.class, ability);
    }
}
