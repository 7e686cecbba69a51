package io.github.manarete.internal.cards.print;

import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.targeted;
import static io.github.manarete.effect.Selectors.you;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.CardBuilder;
import io.github.manarete.effect.Costs;
import io.github.manarete.effect.Events;
import io.github.manarete.effect.Filters;
import io.github.manarete.effect.Flow;
import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.LibraryEffects;
import io.github.manarete.effect.LifeEffects;
import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.Selectors;
import io.github.manarete.effect.ZoneEffects;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.drools.rulebase.RuleBase;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReadingsTest {
    private static final Catalogue BUILT_IN = new Rulebook(RuleBase.builtIn()).catalogue();

    private static String of(CardDefinition card) {
        return String.join("\n", Readings.of(card, key -> List.of()).values()) + "\n";
    }

    private static String of(AbilityDefinition ability) {
        return of(CardBuilder.card("Odd Elf", "{G}", "Creature — Elf")
                .line(ability)
                .build());
    }

    private static String ofText(String typeLine, String text) {
        CardData.Face face = new CardData.Face("Odd Card", "{G}", typeLine, text, null, null, null, null, null);
        return of(
                BUILT_IN.read(new CardData("Odd Card", "normal", List.of(face))).card());
    }

    @Test
    void setsNoSubtypesWhereNoneAreGiven() {
        assertThat(ofText("Artifact", "{1}: This artifact becomes an artifact creature until end of turn."))
                .endsWith("this artifact is an artifact creature in addition to its other types.\n");
    }

    @Test
    void saysThatACostSeesAllTargets() {
        assertThat(
                        ofText(
                                "Artifact",
                                "{3}: Target creature fights another target creature. This ability costs {2} less to activate if it targets a Goblin."))
                .contains("its targets");
    }

    @Test
    void namesTargetsAndWhoChooses() {
        assertThat(
                        ofText(
                                "Creature — Elf",
                                "When this creature enters, you may destroy up to two target nonland permanents your opponents control."))
                .isEqualTo("""
            Whenever this creature enters the battlefield:
              Targets [A] — up to 2 nonland permanents that an opponent controls.
              You may: destroy [A].
            """);
    }

    @Test
    void numbersAStepThatALaterOneAsksAbout() {
        assertThat(
                        ofText(
                                "Creature — Elf",
                                "Whenever another creature you control dies, you may pay {1}. If you do, draw a card. If you don't, its controller loses 2 life."))
                .isEqualTo("""
            Whenever a creature that you control (other than this creature) [A] dies:
              (1) You may pay {1}.
              If (1) was done: you draw 1 card.
              If (1) was not done: the controller of [A] (as last known) loses 2 life.
            """);
    }

    @Test
    void composesFiltersIntoANounPhrase() {
        assertThat(ofText("Creature — Elf", "Other Elf creatures you control get +1/+0 as long as it's your turn."))
                .isEqualTo("""
            As long as it is your turn, each Elf creature that you control (other than this creature) gets +1/+0.
            """);
    }

    @Test
    void printsWhatAKeywordMeans() {
        assertThat(ofText("Creature — Elf", "Prowess")).isEqualTo("""
            Prowess — whenever you cast a noncreature spell: until end of turn, this creature gets +1/+1.
            """);
    }

    @Test
    void showsWhoDoesWhatInALoop() {
        assertThat(
                        ofText(
                                "Sorcery",
                                "Each opponent sacrifices a creature with power 3 or greater. Create two 1/1 white Bird creature tokens with flying."))
                .isEqualTo("""
            On resolution:
              For each opponent, calling it [A], all at once:
                [A] chooses [B] — 1 creature that [A] controls whose power is at least 3 and that can be sacrificed.
                [A] sacrifices [B].
              You create 2 tokens, each a 1/1 white Bird creature with flying.
            """);
    }

    @Test
    void givesEachModeItsOwnTargets() {
        assertThat(
                        ofText(
                                "Instant",
                                "Choose one —\n• Target creature gets -2/-2 until end of turn.\n• Counter target spell unless its controller pays {3}."))
                .isEqualTo("""
            On resolution:
              Choose 1 of these modes:
                Mode 1:
                  Target [A] — a creature.
                  Until end of turn, [A] gets -2/-2.
                Mode 2:
                  Target [B] — a spell.
                  Unless [B]'s controller pays {3}: counter [B].
            """);
    }

    @Test
    void saysWhoseCostsChange() {
        assertThat(ofText("Enchantment", "Red spells your opponents cast cost {1} more to cast."))
                .isEqualTo("""
            For an opponent to cast a red spell costs {1} more.
            """);
    }

    @Test
    void namesWhatLinkedAbilitiesShare() {
        assertThat(
                        ofText(
                                "Artifact",
                                "When this artifact enters, exile target creature.\nWhen this artifact leaves the battlefield, return the exiled card to the battlefield under its owner's control."))
                .isEqualTo("""
            Whenever this artifact enters the battlefield:
              Target [A] — a creature.
              Exile [A].
              Add what was just exiled (in its new zone) to [exiled].
              This artifact remembers [exiled] for its linked abilities.
            Whenever this artifact leaves the battlefield: put [exiled] (only if it is a card in exile and is still there) onto the battlefield under its owner's control.
            """);
    }

    @Test
    void tellsLastKnownInformationFromTheNewObject() {
        assertThat(of(Abilities.triggered(
                        "",
                        Events.dying(self()),
                        LifeEffects.gainLife(you(), Amounts.powerOf(self())),
                        ZoneEffects.exile(Selectors.became(self())),
                        ZoneEffects.returnToHand(self()))))
                .isEqualTo("""
            Whenever this creature dies:
              You gain life equal to the power of this creature (as last known).
              Exile the new object that this creature became.
              Put this creature (as last known) into its owner's hand.
            """);
    }

    @Test
    void setsOutAGrantedAbilityWithItsOwnSourceAndTargets() {
        AbilityDefinition granted = Abilities.activated(
                "",
                Costs.cost("{T}"),
                Flow.target(Filters.land()),
                ZoneEffects.destroy(Selectors.both(targeted(), self())));

        assertThat(of(Abilities.activated(
                                "",
                                Costs.cost("{1}", Costs.payLife(2)),
                                Flow.target(Filters.creature()),
                                Lasting.affect(targeted(), Lasting.untilYourNextTurn(), Modifications.grant(granted)))
                        .in(Zone.GRAVEYARD)))
                .isEqualTo("""
            Functions in a graveyard — activated ability with {1} and 2 life as its cost:
              Target [A] — a creature.
              Until your next turn, [A] has an ability given below.
                That ability is:
                  Activated ability with {T} as its cost:
                    Target [B] — a land.
                    Destroy [B] and this object.
            """);
    }

    @Test
    void whatIsNotThereToReferToLooksWrong() {
        assertThat(of(Abilities.spell(ZoneEffects.destroy(targeted(2)), ZoneEffects.exile(Selectors.noted("prey")))))
                .isEqualTo("""
            On resolution:
              Destroy target number 2 (which is not declared).
              Exile [prey] (which nothing on this card sets).
            """);
    }

    @Test
    void usesNoLabel() {
        assertThat(of(Abilities.triggered(
                        "secret label",
                        Events.entering(self()),
                        Flow.either(
                                you(),
                                List.of("secret", "label"),
                                List.of(LibraryEffects.draw(1), LifeEffects.gainLife(2))))))
                .isEqualTo("""
            Whenever this creature enters the battlefield:
              You choose one of these that is possible:
                Option 1: you draw 1 card.
                Option 2: you gain 2 life.
            """);
    }

    @Test
    void saysWhereAUsersOwnCodeDecides() {
        assertThat(of(Abilities.spell(LifeEffects.gainLife(scope -> List.of(), scope -> 3))))
                .isEqualTo(
                        "On resolution: something that Java code decides gains life equal to something that Java code decides.\n");
    }
}
