package io.github.manarete.internal.suite.playing;

import io.github.manarete.internal.suite.expecting.Expectations;
import io.github.manarete.internal.suite.expecting.Mismatch;
import io.github.manarete.internal.suite.model.ScenarioStep;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.model.StepInstruction;
import java.util.List;
import java.util.function.Consumer;

/** Carries out each kind of step. */
final class StepRunner {
    private final ScenarioGame table;
    private final Respondent respondent;
    private final Passing passing;
    private final Uses uses;
    private final VacuityCheck vacuity;
    private final CombatDeclarations declarations;

    StepRunner(ScenarioGame table, Respondent respondent, VacuityCheck vacuity) {
        this.vacuity = vacuity;
        this.table = table;
        this.respondent = respondent;
        this.passing = new Passing(table, respondent);
        this.uses = new Uses(table, respondent, passing);
        this.declarations = new CombatDeclarations(table, respondent, passing);
    }

    void play(ScenarioStep step) {
        StepInstruction instruction = step.instruction();
        if (instruction instanceof StepInstruction.Act act) {
            act(act.action());
        } else if (instruction instanceof StepInstruction.Judge judge) {
            judge(judge, step.answers().size());
        } else if (instruction instanceof StepInstruction.Resolve resolve) {
            passing.resolve(resolve);
        } else if (instruction instanceof StepInstruction.Goto destination) {
            passing.goTo(destination);
        } else if (instruction instanceof StepInstruction.Expect expect) {
            expect(expect);
        } else {
            passing.toPriority();
            new Interventions(table).perform(instruction);
            respondent.settle();
        }
    }

    private void act(ScriptedAction action) {
        LegalWaySearch.Verdict verdict = action instanceof ScriptedAction.Use use
                ? uses.play(use)
                : LegalWaySearch.play(table, declaring(action));
        if (!verdict.legal()) {
            table.journal().witness().refused(action, verdict.refusals());
            throw new ScenarioFailure(table.line(), action.toString(), "legal", "illegal: " + verdict.reasons());
        }
    }

    private void judge(StepInstruction.Judge judge, int ownAnswers) {
        ScriptedAction action = judge.action();
        LegalWaySearch.Verdict verdict = action instanceof ScriptedAction.Use use
                ? uses.judge(use)
                : LegalWaySearch.judge(table, declaring(action));
        if (!verdict.legal()) {
            table.journal().witness().refused(action, verdict.refusals());
            // The refusal may have come before the question that an answer of this step is for.
            int first = table.queue().joined() - ownAnswers;
            table.queue(table.queue().served(answer -> answer.number() >= first));
        }
        if (verdict.legal() != judge.legal() || !judge.because().stream().allMatch(verdict::cites)) {
            String because = judge.because().isEmpty() ? "" : " because of " + String.join(" and ", judge.because());
            throw new ScenarioFailure(
                    table.line(),
                    (judge.legal() ? "can " : "cannot ") + action,
                    judge.legal() ? "legal" : "illegal" + because,
                    verdict.legal() ? "legal" : "illegal: " + verdict.reasons());
        }
        if (!verdict.legal()) {
            vacuity.refused(judge, verdict);
        }
    }

    private Consumer<ChoiceWalk> declaring(ScriptedAction action) {
        return action instanceof ScriptedAction.Attack attack
                ? trail -> declarations.attack(attack, trail)
                : trail -> declarations.block((ScriptedAction.Block) action, trail);
    }

    private void expect(StepInstruction.Expect expect) {
        List<Mismatch> unmet = new Expectations(
                        table.board(),
                        table.referents(),
                        table.journal().triggered(),
                        table.journal().events())
                .unmet(expect.expectations());
        if (!unmet.isEmpty()) {
            throw new ScenarioFailure(unmet);
        }
    }
}
