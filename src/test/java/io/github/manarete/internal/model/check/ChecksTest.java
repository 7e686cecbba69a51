package io.github.manarete.internal.model.check;

import static io.github.manarete.effect.Abilities.activated;
import static io.github.manarete.effect.Abilities.asEnters;
import static io.github.manarete.effect.Abilities.continuous;
import static io.github.manarete.effect.Abilities.spell;
import static io.github.manarete.effect.Abilities.triggered;
import static io.github.manarete.effect.Amounts.notedNumber;
import static io.github.manarete.effect.Amounts.number;
import static io.github.manarete.effect.Amounts.numberOf;
import static io.github.manarete.effect.Amounts.powerOf;
import static io.github.manarete.effect.Amounts.thatMuch;
import static io.github.manarete.effect.Conditions.allTrue;
import static io.github.manarete.effect.Conditions.anyTrue;
import static io.github.manarete.effect.Conditions.fits;
import static io.github.manarete.effect.Conditions.thereIs;
import static io.github.manarete.effect.Conditions.untrue;
import static io.github.manarete.effect.Conditions.wasPaid;
import static io.github.manarete.effect.Conditions.yourTurn;
import static io.github.manarete.effect.Filters.creature;
import static io.github.manarete.effect.Filters.isTapped;
import static io.github.manarete.effect.Filters.ofChosenColor;
import static io.github.manarete.effect.Flow.chooseColor;
import static io.github.manarete.effect.Flow.chooseOne;
import static io.github.manarete.effect.Flow.forAllAtOnce;
import static io.github.manarete.effect.Flow.forEach;
import static io.github.manarete.effect.Flow.gather;
import static io.github.manarete.effect.Flow.ifElse;
import static io.github.manarete.effect.Flow.inOrder;
import static io.github.manarete.effect.Flow.may;
import static io.github.manarete.effect.Flow.mayElse;
import static io.github.manarete.effect.Flow.note;
import static io.github.manarete.effect.Flow.noteNumber;
import static io.github.manarete.effect.Flow.noteWhetherPossible;
import static io.github.manarete.effect.Flow.onlyIf;
import static io.github.manarete.effect.Flow.target;
import static io.github.manarete.effect.Flow.together;
import static io.github.manarete.effect.Selectors.all;
import static io.github.manarete.effect.Selectors.anyTarget;
import static io.github.manarete.effect.Selectors.became;
import static io.github.manarete.effect.Selectors.both;
import static io.github.manarete.effect.Selectors.cardsIn;
import static io.github.manarete.effect.Selectors.chosen;
import static io.github.manarete.effect.Selectors.each;
import static io.github.manarete.effect.Selectors.noted;
import static io.github.manarete.effect.Selectors.opponents;
import static io.github.manarete.effect.Selectors.players;
import static io.github.manarete.effect.Selectors.self;
import static io.github.manarete.effect.Selectors.targeted;
import static io.github.manarete.effect.Selectors.thatObject;
import static io.github.manarete.effect.Selectors.thatPlayer;
import static io.github.manarete.effect.Selectors.you;
import static io.github.manarete.effect.ZoneEffects.destroy;
import static io.github.manarete.effect.ZoneEffects.exile;
import static io.github.manarete.effect.ZoneEffects.sacrifice;
import static io.github.manarete.effect.ZoneEffects.sacrificeA;
import static io.github.manarete.internal.model.check.Fault.Kind.CANNOT_APPLY;
import static io.github.manarete.internal.model.check.Fault.Kind.IGNORED_CHOICE;
import static io.github.manarete.internal.model.check.Fault.Kind.MISPLACED_TARGET;
import static io.github.manarete.internal.model.check.Fault.Kind.NEVER_SET;
import static io.github.manarete.internal.model.check.Fault.Kind.NOT_ALWAYS_SET;
import static io.github.manarete.internal.model.check.Fault.Kind.NO_EVENT;
import static io.github.manarete.internal.model.check.Fault.Kind.UNDECLARED_TARGET;
import static io.github.manarete.internal.model.check.Fault.Kind.UNMADE_CHOICE;
import static io.github.manarete.internal.model.check.Fault.Kind.UNUSED_TARGET;
import static io.github.manarete.internal.model.check.Fault.Kind.WRONG_TYPE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.effect.Arithmetic;
import io.github.manarete.effect.Costs;
import io.github.manarete.effect.Events;
import io.github.manarete.effect.Lasting;
import io.github.manarete.effect.LibraryEffects;
import io.github.manarete.effect.LifeEffects;
import io.github.manarete.effect.Modifications;
import io.github.manarete.effect.PermanentEffects;
import io.github.manarete.effect.Selectors;
import io.github.manarete.effect.Spellcasting;
import io.github.manarete.effect.Tokens;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.cost.Substitute;
import io.github.manarete.internal.game.effects.NoteNodes;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
    private static final Selector CREATURES = all(creature());
    private static final Effect DRAW = LibraryEffects.draw(1);
    private static final Effect SET = note("#1", CREATURES);
    private static final Effect READ = destroy(noted("#1"));
    private static final Effect CLEAR = new NoteNodes.Clear("#1");
    private static final Effect OPTION =
            mayElse(you(), inOrder(SET, noteNumber("#2", number(1))), noteNumber("#2", number(-1)));
    private static final Condition DID =
            Arithmetic.compare(notedNumber("#2"), Arithmetic.Comparison.GREATER, number(0));
    private static final EventPattern END_STEP = Events.beginningOf(Step.END, players());

    private static List<Fault.Kind> faults(Effect... effects) {
        return faults(spell(effects));
    }

    private static List<Fault.Kind> faults(AbilityDefinition... abilities) {
        return Checks.of(List.of(abilities)).stream().map(Fault::kind).toList();
    }

    @Test
    void aVariableIsSetBeforeItIsRead() {
        assertThat(faults(SET, READ)).isEmpty();
        assertThat(faults(READ, SET)).containsExactly(NEVER_SET);
        assertThat(faults(may(SET), READ)).containsExactly(NOT_ALWAYS_SET);
        assertThat(faults(ifElse(yourTurn(), SET, SET), READ)).isEmpty();
        assertThat(faults(ifElse(yourTurn(), SET, READ))).containsExactly(NEVER_SET);
        assertThat(faults(chooseOne(SET, READ))).containsExactly(NEVER_SET);
        assertThat(faults(together(SET, READ))).containsExactly(NEVER_SET);
        assertThat(faults(together(SET, DRAW), READ)).isEmpty();
    }

    @Test
    void aFaultNamesItsAbilityAndVariable() {
        assertThat(Checks.of(spell(READ).withKey("Test/2")))
                .containsExactly(
                        new Fault(NEVER_SET, "Test/2", "#1", "the note \"#1\" is read where nothing has set it"));
    }

    @Test
    void aFlagSaysWhichBranchWasTaken() {
        assertThat(faults(OPTION, onlyIf(DID, READ))).isEmpty();
        assertThat(faults(OPTION, onlyIf(untrue(DID), READ))).containsExactly(NEVER_SET);
        assertThat(faults(OPTION, onlyIf(allTrue(DID, thereIs(noted("#1"))), READ)))
                .isEmpty();
        assertThat(faults(OPTION, onlyIf(anyTrue(DID, yourTurn()), READ))).containsExactly(NOT_ALWAYS_SET);
        assertThat(faults(noteWhetherPossible("#2", sacrifice(CREATURES)), onlyIf(DID, SET), onlyIf(DID, READ)))
                .isEmpty();
        assertThat(faults(onlyIf(wasPaid("kicker"), SET), onlyIf(wasPaid("kicker"), READ)))
                .isEmpty();
        assertThat(faults(onlyIf(yourTurn(), SET), onlyIf(yourTurn(), READ))).containsExactly(NOT_ALWAYS_SET);
    }

    @Test
    void clearingDefinesAVariableButDoesNotSetIt() {
        assertThat(faults(CLEAR, may(SET), READ)).isEmpty();
        assertThat(faults(CLEAR, READ)).containsExactly(NEVER_SET);
        assertThat(faults(CLEAR, OPTION, onlyIf(untrue(DID), READ))).containsExactly(NEVER_SET);
    }

    @Test
    void aLoopMayNotRunAndKeepsItsVariableToItself() {
        assertThat(faults(forEach(CREATURES, destroy(each())))).isEmpty();
        assertThat(faults(forEach(CREATURES, DRAW), destroy(each()))).containsExactly(NEVER_SET);
        assertThat(faults(forEach(players(), SET), READ)).containsExactly(NOT_ALWAYS_SET);
        assertThat(faults(CLEAR, forEach(players(), READ, SET))).isEmpty();
        assertThat(faults(CLEAR, forAllAtOnce("#2", players(), READ, SET))).containsExactly(NEVER_SET);
        assertThat(faults(forEach(players(), gather("all", CREATURES)), destroy(noted("all"))))
                .isEmpty();
    }

    @Test
    void aVariableHasOneType() {
        assertThat(faults(SET, LibraryEffects.draw(you(), notedNumber("#1")))).containsExactly(WRONG_TYPE);
        assertThat(faults(noteNumber("#1", number(2)), READ)).containsExactly(WRONG_TYPE);
        assertThat(faults(note("#1", opponents()), READ)).containsExactly(CANNOT_APPLY);
    }

    @Test
    void anActionAppliesToItsType() {
        assertThat(faults(target(cardsIn(Zone.GRAVEYARD)), destroy(targeted()))).containsExactly(CANNOT_APPLY);
        assertThat(faults(LibraryEffects.draw(CREATURES, number(1)))).containsExactly(CANNOT_APPLY);
        assertThat(faults(target(anyTarget()), PermanentEffects.tap(targeted())))
                .isEmpty();
        assertThat(faults(triggered("", Events.dying(CREATURES), exile(thatObject()))))
                .containsExactly(CANNOT_APPLY);
        assertThat(faults(triggered("", Events.dying(CREATURES), exile(became(thatObject())))))
                .isEmpty();
    }

    @Test
    void targetsAreDeclaredAndUsed() {
        assertThat(faults(destroy(targeted()))).containsExactly(UNDECLARED_TARGET);
        assertThat(faults(target(CREATURES), DRAW)).containsExactly(UNUSED_TARGET);
        assertThat(faults(target(CREATURES), onlyIf(fits(targeted(), isTapped()), DRAW)))
                .isEmpty();
        assertThat(faults(may(target(CREATURES), destroy(targeted()))))
                .containsExactly(MISPLACED_TARGET, UNDECLARED_TARGET);
        assertThat(faults(chooseOne(inOrder(target(CREATURES), destroy(targeted())), exile(targeted()))))
                .containsExactly(UNDECLARED_TARGET);
        assertThat(faults(SET, target(noted("#1")), destroy(targeted()))).containsExactly(NEVER_SET);
    }

    @Test
    void aDelayedTriggerInheritsAndAGrantedAbilityDoesNot() {
        assertThat(faults(target(CREATURES), SET, Lasting.delayed("", END_STEP, READ, exile(targeted()))))
                .isEmpty();
        assertThat(faults(target(CREATURES), Lasting.whenYouDo(target(CREATURES), exile(targeted()))))
                .containsExactly(UNUSED_TARGET);
        assertThat(faults(Lasting.delayed("", END_STEP, SET), READ)).containsExactly(NEVER_SET);
        assertThat(faults(SET, Lasting.untilEndOfTurn(CREATURES, Modifications.grant(triggered("", END_STEP, READ)))))
                .containsExactly(NEVER_SET);
        assertThat(faults(
                        SET,
                        Tokens.create(
                                you(), number(1), Tokens.token("1/1 Elf creature", triggered("", END_STEP, READ)))))
                .containsExactly(NEVER_SET);
    }

    @Test
    void abilitiesShareWhatTheirSourceKeeps() {
        AbilityDefinition choosing = asEnters("", chooseColor());
        AbilityDefinition using = triggered("", END_STEP, destroy(all(ofChosenColor())));
        assertThat(faults(using, choosing)).isEmpty();
        assertThat(faults(using)).containsExactly(NEVER_SET);
        assertThat(Checks.of(using)).isEmpty();
        assertThat(faults(choosing)).containsExactly(IGNORED_CHOICE);
        assertThat(faults(choosing, continuous("", self(), Modifications.grant(using))))
                .isEmpty();
        assertThat(faults(choosing, continuous("", CREATURES, Modifications.grant(using))))
                .containsExactly(NEVER_SET, IGNORED_CHOICE);
    }

    @Test
    void aCostNotesWhatItUsed() {
        Cost cost = Costs.cost(sacrificeA(creature()));
        Effect gain = LifeEffects.gainLife(you(), powerOf(noted("sacrificed")));
        assertThat(faults(activated("", cost, gain))).isEmpty();
        assertThat(faults(Spellcasting.additionalCost(cost), spell(gain))).isEmpty();
        Cost delve = Costs.cost(Substitute.of("delve", Selectors.cardsIn(Zone.GRAVEYARD), false));
        assertThat(faults(Spellcasting.additionalCost(delve), spell(exile(noted("exiled")))))
                .isEmpty();
        assertThat(faults(sacrificeA(creature()), gain)).containsExactly(NEVER_SET);
    }

    @Test
    void aChoiceIsMadeAndUsed() {
        assertThat(faults(note("#1", chosen(1, CREATURES)), DRAW)).containsExactly(IGNORED_CHOICE);
        assertThat(faults(note("#1", chosen(1, CREATURES)), SET, READ)).containsExactly(IGNORED_CHOICE);
        assertThat(faults(destroy(both(self(), chosen(1, CREATURES))))).containsExactly(UNMADE_CHOICE);
    }

    @Test
    void thatNeedsAnEvent() {
        assertThat(faults(destroy(thatObject()))).containsExactly(NO_EVENT);
        assertThat(faults(triggered("", END_STEP, destroy(thatObject())))).containsExactly(NO_EVENT);
        assertThat(faults(triggered("", END_STEP, LifeEffects.gainLife(you(), thatMuch()))))
                .containsExactly(NO_EVENT);
        assertThat(faults(triggered("", END_STEP, LifeEffects.loseLife(thatPlayer(), 1))))
                .isEmpty();
        assertThat(faults(triggered("", destroy(thatObject())))).isEmpty();
    }

    @Test
    void aUsersOwnCodeMayReadAnything() {
        Selector own = scope -> List.of();
        assertThat(faults(target(CREATURES), note("mine", chosen(1, CREATURES)), destroy(own)))
                .isEmpty();
    }

    @Test
    void unreadSettingsAreDroppedToAFixpoint() {
        Effect chain =
                inOrder(SET, noteNumber("#2", numberOf(noted("#1"))), noteWhetherPossible("#3", inOrder(DRAW, CLEAR)));
        assertThat(Dataflow.read(chain)).containsExactly("#1");
        assertThat(Dataflow.dropUnread(chain, CompilerVariables::includes)).isEqualTo(DRAW);
        assertThat(Dataflow.dropUnread(chain, "#3"::equals))
                .isEqualTo(inOrder(SET, noteNumber("#2", numberOf(noted("#1"))), DRAW, CLEAR));
        Effect choice = note("#1", chosen(1, CREATURES));
        assertThat(Dataflow.dropUnread(choice, CompilerVariables::includes)).isSameAs(choice);
        assertThat(Dataflow.dropUnread(
                        Tokens.token("1/1 Elf creature", triggered("", END_STEP, SET, DRAW)),
                        CompilerVariables::includes))
                .isEqualTo(Tokens.token("1/1 Elf creature", triggered("", END_STEP, DRAW)));
    }

    @Test
    void variablesAreRenamedWhereverTheyStand() {
        Effect loop = forAllAtOnce("#2", noted("#1"), destroy(noted("#2")));
        assertThat(Dataflow.free(loop)).containsExactly("#1");
        assertThat(Dataflow.rename(inOrder(SET, loop), name -> name + "0"))
                .isEqualTo(inOrder(note("#10", CREATURES), forAllAtOnce("#20", noted("#10"), destroy(noted("#20")))));
    }
}
