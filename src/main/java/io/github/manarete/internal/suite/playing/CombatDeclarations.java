package io.github.manarete.internal.suite.playing;

import io.github.manarete.fact.Answer;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Question.Kind;
import io.github.manarete.fact.Refusal;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.combat.DeclarationCheck;
import io.github.manarete.internal.game.engine.IllegalAnswerException;
import io.github.manarete.internal.suite.model.ScriptedAction;
import io.github.manarete.internal.suite.model.ScriptedAction.Pairing;
import io.github.manarete.internal.suite.model.StatedManaSource;
import io.github.manarete.internal.suite.playing.GivenAnswer.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Declares attackers and blockers, for a step or for {@code can} and {@code cannot}. */
final class CombatDeclarations {
    private final ScenarioGame table;
    private final Respondent respondent;
    private final Passing passing;

    CombatDeclarations(ScenarioGame table, Respondent respondent, Passing passing) {
        this.table = table;
        this.respondent = respondent;
        this.passing = passing;
    }

    void attack(ScriptedAction.Attack attack, ChoiceWalk trail) {
        passing.toDeclaration(Kind.ATTACKERS);
        Player active = table.board().player(table.question().player());
        if (attack.by() != null && !active.name().equals(attack.by())) {
            throw new IllegalAnswerException(
                    "508.1", "only the active player, " + active.name() + ", declares attackers");
        }
        List<Pairing> left = new ArrayList<>(attack.attackers());
        List<Refusal> refusals = new ArrayList<>();
        Answer answer = pairs(left, refusals, trail);
        IllegalAnswerException.refuse(refusals);
        table.answer(answer, Origin.STEP);
        Payment payment = new Payment(attack.pay(), "508.1i");
        while (!table.atRest()) {
            respond(payment, trail);
        }
        payment.finish();
    }

    /** One list holds the blocks of all defending players, each of whom is asked in turn. */
    void block(ScriptedAction.Block block, ChoiceWalk trail) {
        passing.toDeclaration(Kind.BLOCKERS);
        List<Pairing> left = new ArrayList<>(block.blockers());
        List<Refusal> refusals = new ArrayList<>();
        Payment payment = new Payment(block.pay(), "509.1e");
        while (!table.atRest()) {
            if (!table.asks(Kind.BLOCKERS)) {
                respond(payment, trail);
            } else if (block.by() == null
                    || table.referents().player(block.by()) == table.question().player()) {
                table.answer(pairs(left, refusals, trail), Origin.STEP);
            } else {
                respondent.respond();
            }
        }
        if (!left.isEmpty()) {
            throw refusals.isEmpty()
                    ? new IllegalAnswerException("509.1", block.by() + " is not a defending player")
                    : new IllegalAnswerException(refusals);
        }
        payment.finish();
    }

    /** A declaration's {@code pay}, which answers the first cost that is asked for. */
    private static final class Payment {
        private @Nullable List<StatedManaSource> sources;
        private final String rule;

        Payment(@Nullable List<StatedManaSource> sources, String rule) {
            this.sources = sources;
            this.rule = rule;
        }

        void finish() {
            if (sources != null && !sources.isEmpty()) {
                throw new IllegalAnswerException(rule, "it costs no mana, so nothing can be tapped for it");
            }
        }
    }

    private void respond(Payment payment, ChoiceWalk trail) {
        if (payment.sources != null && table.asks(Kind.PAY)) {
            table.answer(new Payments(table, trail).of(payment.sources), Origin.STEP);
            payment.sources = null;
        } else if (table.question().announcing()) {
            respondent.respondWithin(trail);
        } else {
            respondent.respond();
        }
    }

    /** Takes the pairings that are on offer out of the list, and adds why the others are not. */
    private Answer pairs(List<Pairing> left, List<Refusal> refusals, ChoiceWalk trail) {
        OfferedPairs offered = new OfferedPairs(table.question(), table::likeness);
        // A count in a step stands for so many equal pairings.
        Map<Pairing, OfferedPairs.Fitting> fitting = new HashMap<>();
        Map<Pairing, List<Refusal>> reasons = new HashMap<>();
        List<Pairing> refused = new ArrayList<>();
        DeclarationCheck judge = null;
        for (Pairing pairing : left) {
            if (!fitting.computeIfAbsent(pairing, each -> offered.fitting(with(each), at(each)))
                    .take(trail)) {
                judge = judge != null ? judge : DeclarationCheck.of(table.game().controls(), table.question());
                if (!reasons.containsKey(pairing)) {
                    reasons.put(pairing, whyNot(pairing, judge));
                }
                refusals.addAll(reasons.get(pairing));
                refused.add(pairing);
            }
        }
        left.clear();
        left.addAll(refused);
        return offered.taken();
    }

    private Predicate<Entity> with(Pairing pairing) {
        return table.referents().meaning(pairing.with(), table.board());
    }

    private Predicate<Entity> at(Pairing pairing) {
        Board board = table.board();
        int next = board.playerAfter(board.turn().active());
        return pairing.at() == null
                ? entity -> entity.id() == next
                : table.referents().meaning(pairing.at(), board);
    }

    private List<Refusal> whyNot(Pairing pairing, DeclarationCheck judge) {
        Board board = table.board();
        List<GameObject> permanents = board.in(Zone.BATTLEFIELD);
        List<Entity> opposite = Stream.<Entity>concat(board.all(Player.class).stream(), permanents.stream())
                .filter(at(pairing))
                .toList();
        List<Refusal> refusals = permanents.stream()
                .filter(with(pairing))
                .flatMap(creature -> opposite.stream().flatMap(other -> judge.whyNot(creature, other).stream()))
                .distinct()
                .toList();
        return !refusals.isEmpty()
                ? refusals
                : List.of(
                        table.asks(Kind.ATTACKERS)
                                ? Refusal.of("508.1a", pairing + " cannot be declared as an attacker")
                                : Refusal.of("509.1a", pairing + " cannot be declared as a blocker"));
    }
}
