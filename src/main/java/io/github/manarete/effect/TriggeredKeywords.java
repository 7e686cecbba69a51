package io.github.manarete.effect;

import static io.github.manarete.effect.CounterEffects.MINUS;
import static io.github.manarete.effect.CounterEffects.PLUS;
import static io.github.manarete.effect.CounterEffects.hasCounters;
import static io.github.manarete.effect.Filters.another;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.youControl;
import static io.github.manarete.effect.PermanentEffects.putCounters;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.targeted;
import static io.github.manarete.effect.Selectors.thatObject;
import static io.github.manarete.effect.Selectors.you;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.internal.effects.TriggeredKeywordNodes;
import java.util.List;

/** Keywords that stand for triggered abilities, other than those of combat and of casting (702). */
public final class TriggeredKeywords {
    private static final String CHAMPIONED = "championed";
    private static final String HAUNTED = "haunted";

    private TriggeredKeywords() {}

    static List<AbilityDefinition> plain(String keyword) {
        return switch (keyword) {
            case "evolve" -> List.of(evolve());
            case "exploit" -> List.of(exploit());
            case "extort" -> List.of(extort());
            case "increment" -> List.of(increment());
            case "persist" -> List.of(persist());
            case "prowess" -> List.of(prowess());
            case "undying" -> List.of(undying());
            case "soulbond" -> soulbond();
            case "living weapon" -> List.of(bringsItsBearer("Living weapon", "0/0 black Phyrexian Germ creature"));
            case "for mirrodin" -> List.of(bringsItsBearer("For Mirrodin", "2/2 red Rebel creature"));
            case "job select" -> List.of(bringsItsBearer("Job select", "1/1 colorless Hero creature"));
            default -> ofCombat(keyword);
        };
    }

    private static List<AbilityDefinition> ofCombat(String keyword) {
        return switch (keyword) {
            case "battle cry" -> List.of(CombatKeywords.battleCry());
            case "decayed" -> List.of(CombatKeywords.decayed());
            case "dethrone" -> List.of(CombatKeywords.dethrone());
            case "enlist" -> List.of(CombatKeywords.enlist());
            case "exalted" -> List.of(CombatKeywords.exalted());
            case "flanking" -> List.of(CombatKeywords.flanking());
            case "ingest" -> List.of(CombatKeywords.ingest());
            case "melee" -> List.of(CombatKeywords.melee());
            case "mentor" -> List.of(CombatKeywords.mentor());
            case "provoke" -> List.of(CombatKeywords.provoke());
            case "training" -> List.of(CombatKeywords.training());
            default -> List.of(Abilities.keyword(keyword));
        };
    }

    /** Rule 702.108a. */
    public static AbilityDefinition prowess() {
        return when(
                "Prowess", youCast(Filters.non(creature())), Lasting.untilEndOfTurn(self(), Modifications.gets(1, 1)));
    }

    /** Rule 702.101a. */
    public static AbilityDefinition extort() {
        return when(
                "Extort",
                youCast(),
                Flow.mayPay(
                        Costs.cost("{W/B}"),
                        LifeEffects.loseLife(Selectors.opponents(), 1),
                        LifeEffects.gainLife(you(), new TriggeredKeywordNodes.Outcome())));
    }

    /** Rule 702.191a. */
    public static AbilityDefinition increment() {
        return Abilities.conditional(
                TriggeredKeywordNodes.Test.OUTSPENT, when("Increment", youCast(), putCounters(self(), PLUS, 1)));
    }

    /** Rule 702.100. */
    public static AbilityDefinition evolve() {
        return Abilities.conditional(
                TriggeredKeywordNodes.Test.OUTGROWN,
                when(
                        "Evolve",
                        Events.entering(all(creature(), youControl())),
                        putCounters(self(), PLUS, 1),
                        Flow.onlyIf(Conditions.itHappened(), KeywordActions.announce("evolve", self()))));
    }

    /** Rule 702.79a. */
    public static AbilityDefinition persist() {
        return returnsWith("Persist", MINUS);
    }

    /** Rule 702.93a. */
    public static AbilityDefinition undying() {
        return returnsWith("Undying", PLUS);
    }

    private static AbilityDefinition returnsWith(String keyword, String counter) {
        return Abilities.conditional(
                Conditions.untrue(hasCounters(self(), counter, 1)),
                when(
                        keyword,
                        Events.dying(self()),
                        ZoneEffects.returnToBattlefield(Selectors.became(self()), Entering.withCounters(counter, 1))));
    }

    /** Rule 702.135a. */
    public static AbilityDefinition afterlife(int count) {
        return when(
                "Afterlife",
                Events.dying(self()),
                Tokens.create(count, "1/1 white and black Spirit creature with flying"));
    }

    /** Rule 702.46a. */
    public static AbilityDefinition soulshift(int most) {
        return when(
                "Soulshift",
                Events.dying(self()),
                Flow.target(Selectors.cardsIn(
                        Zone.GRAVEYARD, youControl(), Filters.ofType("Spirit"), Filters.manaValueAtMost(most))),
                Flow.may(ZoneEffects.returnToHand(targeted())));
    }

    /** Rule 702.123a. */
    public static AbilityDefinition fabricate(int count) {
        return whenItEnters(
                "Fabricate",
                Flow.mayElse(
                        you(),
                        putCounters(self(), PLUS, count),
                        Tokens.create(count, "1/1 colorless Servo artifact creature")));
    }

    /** Rule 702.110. The sacrifice and the {@code exploit} event happen at once, so a creature may exploit itself. */
    public static AbilityDefinition exploit() {
        return whenItEnters("Exploit", Flow.may(new TriggeredKeywordNodes.Exploit()));
    }

    /** Living weapon (702.92a), for Mirrodin! (702.163a) and job select (702.182a), by the token that each makes. */
    private static AbilityDefinition bringsItsBearer(String keyword, String token) {
        return whenItEnters(
                keyword,
                Tokens.create(1, token),
                PermanentEffects.attach(self(), Selectors.chosen(1, Selectors.those())));
    }

    /** Rule 702.165a, with the abilities that are printed below it. */
    public static AbilityDefinition backup(int count, List<AbilityDefinition> below) {
        return whenItEnters(
                "Backup",
                Flow.target(creature()),
                putCounters(targeted(), PLUS, count),
                Lasting.untilEndOfTurn(
                        Selectors.only(targeted(), another()),
                        Modifications.grant(below.toArray(AbilityDefinition[]::new))));
    }

    /** Rule 702.72a. */
    public static List<AbilityDefinition> champion(Filter quality) {
        Effect exile = Effect.of(
                ZoneEffects.exile(Selectors.chosen(1, all(quality, youControl(), another()))),
                Flow.note(CHAMPIONED, Selectors.those()),
                Flow.link(CHAMPIONED));
        return List.of(
                whenItEnters("Champion", Flow.mayElse(you(), exile, ZoneEffects.sacrifice(self()))),
                when("Champion", Events.leaving(self()), ZoneEffects.returnToBattlefield(noted(CHAMPIONED))));
    }

    /** Rule 702.95a. */
    public static List<AbilityDefinition> soulbond() {
        Selector others = all(TriggeredKeywordNodes.unpaired(), another());
        Condition free = Conditions.thereIs(Selectors.only(self(), TriggeredKeywordNodes.unpaired()));
        return List.of(
                Abilities.conditional(
                        Conditions.allTrue(free, Conditions.thereIs(others)),
                        whenItEnters(
                                "Soulbond", Flow.may(new TriggeredKeywordNodes.Pair(Selectors.chosen(1, others))))),
                Abilities.conditional(
                        Conditions.allTrue(
                                free,
                                Conditions.thereIs(Selectors.only(thatObject(), TriggeredKeywordNodes.unpaired()))),
                        when(
                                "Soulbond",
                                Events.entering(all(creature(), youControl(), another())),
                                Flow.may(new TriggeredKeywordNodes.Pair(thatObject())))));
    }

    /** The creatures that these are paired with. */
    public static Selector pairedWith(Selector creatures) {
        return new TriggeredKeywordNodes.Partner(creatures);
    }

    /** "The creature it haunts", for an ability that functions in exile. */
    public static Selector haunted() {
        return noted(HAUNTED);
    }

    /** Rule 702.30a. */
    public static AbilityDefinition echo(Cost cost) {
        return Abilities.conditional(
                Conditions.fits(self(), Designating.designated(Designating.ECHO)),
                inUpkeep("Echo", Flow.unlessPaid(you(), cost, ZoneEffects.sacrifice(self()))));
    }

    static AbilityDefinition when(String keyword, EventPattern events, Effect... effects) {
        return Keywords.named(keyword, Abilities.triggered(keyword, events, effects));
    }

    static AbilityDefinition inUpkeep(String keyword, Effect... effects) {
        return when(keyword, Events.beginningOf(Step.UPKEEP, you()), effects);
    }

    private static AbilityDefinition whenItEnters(String keyword, Effect... effects) {
        return when(keyword, Events.entering(self()), effects);
    }

    private static EventPattern youCast(Filter... filters) {
        return Events.event(Cast.class, you(), Selectors.spells(filters));
    }
}
