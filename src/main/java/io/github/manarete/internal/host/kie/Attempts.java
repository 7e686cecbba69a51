package io.github.manarete.internal.host.kie;

import io.github.manarete.fact.AgendaGroup;
import io.github.manarete.fact.Cards;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Trigger;
import io.github.manarete.fact.attempt.ActivationAttempt;
import io.github.manarete.fact.attempt.AttachAttempt;
import io.github.manarete.fact.attempt.AttackAttempt;
import io.github.manarete.fact.attempt.BlockAttempt;
import io.github.manarete.fact.attempt.CastAttempt;
import io.github.manarete.fact.attempt.DamageRemoval;
import io.github.manarete.fact.attempt.HandLimit;
import io.github.manarete.fact.attempt.LandAttempt;
import io.github.manarete.fact.attempt.LegendRule;
import io.github.manarete.fact.attempt.ModeAttempt;
import io.github.manarete.fact.attempt.PreventionAttempt;
import io.github.manarete.fact.attempt.TargetAttempt;
import io.github.manarete.fact.attempt.TargetChoice;
import io.github.manarete.internal.game.engine.RuleConsultant;
import io.github.manarete.internal.model.state.Rewriter;
import java.util.List;
import java.util.Set;

/** Judges the attempts that a host inserts. Nothing happens in the game. */
final class Attempts {
    private static final Set<Class<?>> FORBIDDABLE = Set.of(
            ActivationAttempt.class,
            AttachAttempt.class,
            AttackAttempt.class,
            BlockAttempt.class,
            CastAttempt.class,
            DamageRemoval.class,
            HandLimit.class,
            LandAttempt.class,
            LegendRule.class,
            PreventionAttempt.class,
            TargetAttempt.class,
            TargetChoice.class);

    private Attempts() {}

    /** Whether an agenda group is asked about such things, events aside. */
    static boolean isSubject(Object fact) {
        return fact instanceof Trigger
                || fact instanceof Cards
                || fact.getClass().getPackageName().equals(CastAttempt.class.getPackageName());
    }

    /** Why it is not allowed, or cannot be judged; empty if it is allowed. */
    static List<Refusal> refusals(RuleConsultant game, Object given) {
        if (!(given instanceof ModeAttempt) && !FORBIDDABLE.contains(given.getClass())) {
            return because("only the game itself puts a " + given.getClass().getSimpleName() + " to the rules. "
                    + instead(given));
        }
        if (game.all(Player.class).isEmpty()) {
            return because("an attempt needs a game: insert its Player facts too");
        }
        // The host's copies of objects may be from before continuous effects applied.
        List<Object> subjects = Rewriter.ofObjects(game::latest).rewrite(List.of(given));
        Object attempt = subjects.get(0);
        return attempt instanceof ModeAttempt
                ? game.consult(AgendaGroup.STACK, subjects).refusals(attempt)
                : game.refusals(attempt);
    }

    private static String instead(Object subject) {
        if (subject instanceof Trigger) {
            return "Insert the event that causes it, and read the query \"triggers\"";
        }
        return subject instanceof Cards
                ? "Read the query \"card\""
                : "Insert the action, the event or the Position that leads to it, or read the query \"actionsOf\"";
    }

    private static List<Refusal> because(String reason) {
        return List.of(new Refusal(List.of(), reason));
    }
}
