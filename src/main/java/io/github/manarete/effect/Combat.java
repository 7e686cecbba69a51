package io.github.manarete.effect;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Monarch;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.event.Attacks;
import io.github.manarete.fact.event.BecomeMonarch;
import io.github.manarete.fact.event.BecomesBlocked;
import io.github.manarete.fact.event.BeginStep;
import io.github.manarete.fact.event.Blocks;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.internal.combat.Combatants;
import io.github.manarete.internal.combat.Pairs;
import io.github.manarete.internal.engine.Instruction;
import io.github.manarete.internal.engine.Resolution;
import io.github.manarete.internal.layers.These;
import io.github.manarete.internal.names.SavedAs;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ways to speak of who is in combat, and effects that change it. */
public final class Combat {
    @SavedAs("effect.Combat.Role")
    private enum Role implements Filters.OfObject {
        ATTACKING,
        BLOCKING,
        BLOCKED,
        UNBLOCKED,
        ATTACKING_ALONE,
        BLOCKING_ALONE;

        @Override
        public boolean fits(GameObject object, Scope scope) {
            Board board = scope.board();
            Attacker attacker = board.recall(Attacker.class, object.id());
            return switch (this) {
                case ATTACKING -> attacker != null;
                case BLOCKING -> board.recall(Blocker.class, object.id()) != null;
                case BLOCKED -> attacker != null && attacker.blocked();
                case UNBLOCKED -> attacker != null && !attacker.blocked() && Combatants.pastBlocks(board);
                case ATTACKING_ALONE ->
                    attacker != null && board.all(Attacker.class).stream().allMatch(other -> other.id() == object.id());
                case BLOCKING_ALONE ->
                    board.recall(Blocker.class, object.id()) != null
                            && board.all(Blocker.class).stream().allMatch(other -> other.id() == object.id());
            };
        }
    }

    @SavedAs("effect.Combat.Attacking")
    private record Attacking(Selector at) implements Filters.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Attacker attacker = scope.board().recall(Attacker.class, object.id());
            Entity attacked = attacker == null ? null : scope.board().entity(attacker.at());
            return attacked != null && at.includes(attacked, scope);
        }
    }

    /** Blocking one of the others or, the other way round, blocked by one. What has left counts as it last was. */
    @SavedAs("effect.Combat.Engaged")
    private record Engaged(boolean blocking, Selector others) implements Filters.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return others.select(scope).stream().anyMatch(other -> {
                Blocker blocker = scope.board().recall(Blocker.class, blocking ? object.id() : other.id());
                return blocker != null && blocker.attackers().contains(blocking ? other.id() : object.id());
            });
        }
    }

    /** The object of such an event this turn or, for damage and blocks, the other party to it. */
    @SavedAs("effect.Combat.Earlier")
    private record Earlier(EventPattern events, boolean otherParty) implements Filter {
        @Override
        public boolean test(Entity entity, Scope scope) {
            for (Event event : scope.board().thisTurn()) {
                if (event.kind().equals(events.kind())
                        && party(event).id() == entity.id()
                        && events.matches(event, scope)) {
                    return true;
                }
            }
            return false;
        }

        private Entity party(Event event) {
            if (event instanceof Damage damage) {
                return otherParty ? damage.source() : damage.recipient();
            }
            return otherParty && event instanceof Blocks block ? block.attacker() : event.object();
        }
    }

    @SavedAs("effect.Combat.Party")
    private enum Party implements Selectors.ById {
        DEFENDING_PLAYER,
        ATTACKER,
        BLOCKER,
        ATTACKED,
        MONARCH;

        @Override
        public List<Integer> ids(Scope scope) {
            Stream<Event> causes = scope.context().causes().stream();
            return switch (this) {
                case DEFENDING_PLAYER -> defenders(scope);
                case ATTACKER ->
                    scope.context().notes().find(Pairs.ATTACKER).isPresent()
                            ? scope.context().notes().ids(Pairs.ATTACKER)
                            : causes.map(Party::attacker).distinct().toList();
                case BLOCKER ->
                    causes.filter(Blocks.class::isInstance)
                            .map(block -> block.object().id())
                            .distinct()
                            .toList();
                case ATTACKED ->
                    causes.filter(Attacks.class::isInstance)
                            .map(attack -> ((Attacks) attack).at().id())
                            .distinct()
                            .toList();
                case MONARCH ->
                    scope.board().all(Monarch.class).stream()
                            .map(Monarch::player)
                            .toList();
            };
        }

        private static int attacker(Event event) {
            return (event instanceof Blocks block
                            ? block.attacker()
                            : event instanceof Damage damage ? damage.source() : event.object())
                    .id();
        }

        /** That of the creature that the ability is about (508.5). With none, whoever is attacked or could be. */
        private static List<Integer> defenders(Scope scope) {
            Board board = scope.board();
            Context context = scope.context();
            if (context.notes().find(Pairs.DEFENDING_PLAYER).isPresent()) {
                return context.notes().ids(Pairs.DEFENDING_PLAYER);
            }
            for (int creature : Stream.concat(
                            context.causes().stream().map(Party::attacker),
                            Stream.of(
                                    context.source().id(),
                                    board.attachedTo(context.source().id())))
                    .toList()) {
                int defender = Combatants.defenderAgainst(board, creature);
                if (defender != 0) {
                    return List.of(defender);
                }
            }
            return board.turn().step().combat()
                    ? board.players().stream()
                            .map(Player::id)
                            .filter(id -> id != board.turn().active())
                            .toList()
                    : List.of();
        }
    }

    @SavedAs("effect.Combat.AttackedBy")
    private record AttackedBy(Selector attackers) implements Selectors.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return attackers.select(scope).stream()
                    .map(creature -> scope.board().recall(Attacker.class, creature.id()))
                    .filter(Objects::nonNull)
                    .map(Attacker::at)
                    .distinct()
                    .toList();
        }
    }

    /** How many different players were attacked in this combat. */
    @SavedAs("effect.Combat.PlayersAttacked")
    private record PlayersAttacked() implements Amount {
        @Override
        public int value(Scope scope) {
            Set<Integer> players = new HashSet<>();
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof BeginStep begin && begin.step() == Step.ATTACKERS) {
                    break;
                } else if (event instanceof Attacks attack && attack.at() instanceof Player) {
                    players.add(attack.at().id());
                }
            }
            return players.size();
        }
    }

    @SavedAs("effect.Combat.EntersAttacking")
    private record EntersAttacking(@Nullable Selector at) implements Entering.Amending {
        @Override
        public Entry applyTo(Entry entry, Scope scope) {
            return entry.withAttacking(
                    at == null
                            ? Combatants.CHOSEN
                            : at.select(scope).stream()
                                    .map(Entity::id)
                                    .findFirst()
                                    .orElse(0));
        }
    }

    @SavedAs("effect.Combat.Remove")
    private record Remove(Selector permanents) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution
                    .permanents(permanents)
                    .forEach(permanent -> Combatants.remove(resolution.driver(), permanent.id()));
        }
    }

    @SavedAs("effect.Combat.Block")
    private record Block(Selector attackers) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.permanents(attackers).stream()
                    .filter(creature -> Role.ATTACKING.fits(creature, resolution.scope())
                            && !Role.BLOCKED.fits(creature, resolution.scope()))
                    .map(BecomesBlocked::new)
                    .toList());
        }
    }

    @SavedAs("effect.Combat.Goad")
    private record Goad(Selector creatures, Duration duration) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.then(Lasting.establish(
                    CombatRules.goaded(new These(resolution.permanents(creatures).stream()
                            .map(GameObject::id)
                            .toList())),
                    duration));
        }
    }

    @SavedAs("effect.Combat.Crown")
    private record Crown(Selector player) implements Instruction {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(player).stream()
                    .limit(1)
                    .filter(heir -> !Party.MONARCH.includes(heir, resolution.scope()))
                    .map(heir -> new BecomeMonarch(heir.id()))
                    .toList());
        }
    }

    private Combat() {}

    public static Filter attacking() {
        return Role.ATTACKING;
    }

    /** Attacking one of these players or permanents. */
    public static Filter attacking(Selector at) {
        return new Attacking(at);
    }

    public static Filter attackingAlone() {
        return Role.ATTACKING_ALONE;
    }

    public static Filter blocking() {
        return Role.BLOCKING;
    }

    public static Filter blocking(Selector attackers) {
        return new Engaged(true, attackers);
    }

    public static Filter blockingAlone() {
        return Role.BLOCKING_ALONE;
    }

    public static Filter blocked() {
        return Role.BLOCKED;
    }

    public static Filter blockedBy(Selector blockers) {
        return new Engaged(false, blockers);
    }

    /** Attacking and not blocked, which no creature is until blockers have been declared (509.1h). */
    public static Filter unblocked() {
        return Role.UNBLOCKED;
    }

    /** What attacked, blocked or was dealt damage in such an event this turn. */
    public static Filter subjectThisTurn(EventPattern events) {
        return new Earlier(events, false);
    }

    /** What dealt such damage, or was blocked in such a block, this turn. */
    public static Filter otherPartyThisTurn(EventPattern events) {
        return new Earlier(events, true);
    }

    /** Rule 508.5. */
    public static Selector defendingPlayer() {
        return Party.DEFENDING_PLAYER;
    }

    /** The attacking creature of the attack or block that triggered the ability, or that is being judged. */
    public static Selector theAttacker() {
        return Party.ATTACKER;
    }

    /** The blocking creature of the block that triggered the ability. */
    public static Selector theBlocker() {
        return Party.BLOCKER;
    }

    /** The player or permanent whose being attacked triggered the ability. */
    public static Selector theAttacked() {
        return Party.ATTACKED;
    }

    /** What these creatures are attacking, or were as they left the battlefield. */
    public static Selector attackedBy(Selector attackers) {
        return new AttackedBy(attackers);
    }

    public static Selector theMonarch() {
        return Party.MONARCH;
    }

    /** How many players have been attacked in this combat. */
    public static Amount playersAttacked() {
        return new PlayersAttacked();
    }

    /** It enters attacking what its controller chooses (508.4). */
    public static Entering.Detail entersAttacking() {
        return new EntersAttacking(null);
    }

    public static Entering.Detail entersAttacking(Selector at) {
        return new EntersAttacking(at);
    }

    public static Effect removeFromCombat(Selector permanents) {
        return new Remove(permanents);
    }

    public static Effect becomeBlocked(Selector attackers) {
        return new Block(attackers);
    }

    /** Rule 701.15a. */
    public static Effect goad(Selector creatures) {
        return goad(creatures, Lasting.untilYourNextTurn());
    }

    public static Effect goad(Selector creatures, Duration duration) {
        return new Goad(creatures, duration);
    }

    public static Effect becomeMonarch(Selector player) {
        return new Crown(player);
    }

    public static Duration thisCombat() {
        return Duration.of(Duration.Until.END_OF_COMBAT);
    }

    /** A delayed trigger for the next end of combat step. */
    public static Effect atEndOfCombat(Effect... effects) {
        return Lasting.delayed("At end of combat", Events.beginningOf(Step.END_COMBAT, Selectors.players()), effects);
    }

    /** The creatures that were declared as attackers in this combat. */
    public static Selector attackersThisCombat() {
        return new Declared();
    }

    @SavedAs("effect.Combat.Declared")
    private record Declared() implements Selectors.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            List<Integer> ids = new ArrayList<>();
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof BeginStep begin && begin.step() == Step.BEGIN_COMBAT) {
                    break;
                }
                if (event instanceof Attacks) {
                    ids.add(0, event.object().id());
                }
            }
            return ids;
        }
    }
}
