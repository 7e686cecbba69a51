package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Attacker;
import io.github.manarete.fact.Blocker;
import io.github.manarete.fact.Board;
import io.github.manarete.fact.Context;
import io.github.manarete.fact.Duration;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.EventPattern;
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
import io.github.manarete.fact.event.Crews;
import io.github.manarete.fact.event.Damage;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.internal.game.combat.CombatStatics;
import io.github.manarete.internal.game.combat.Combatants;
import io.github.manarete.internal.game.combat.Pairs;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.AmountNode;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.ConditionNode;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.FilterNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.numbers.Saturating;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in combat, and effects that change it. */
public final class CombatNodes {
    @SavedAs("effect.Combat.Role")
    public enum Role implements FilterNodes.OfObject, EarlyLayers {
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

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(
                    switch (this) {
                        case ATTACKING, BLOCKING -> Qualifier.adjective(English.word(this));
                        case BLOCKED, UNBLOCKED, ATTACKING_ALONE, BLOCKING_ALONE ->
                            Qualifier.that("<is|are> " + English.word(this), "<is|are> not " + English.word(this));
                    });
        }
    }

    @SavedAs("effect.Combat.Attacking")
    public record Attacking(Selector at) implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Attacker attacker = scope.board().recall(Attacker.class, object.id());
            Entity attacked = attacker == null ? null : scope.board().entity(attacker.at());
            return attacked != null && at.includes(attacked, scope);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("attacking " + printer.a(at)));
        }
    }

    /** Blocking one of the others or, the other way round, blocked by one. What has left counts as it last was. */
    @SavedAs("effect.Combat.Engaged")
    public record Engaged(boolean blocking, Selector others) implements FilterNodes.OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return others.select(scope).stream().anyMatch(other -> {
                Blocker blocker = scope.board().recall(Blocker.class, blocking ? object.id() : other.id());
                return blocker != null && blocker.attackers().contains(blocking ? other.id() : object.id());
            });
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being((blocking ? "blocking " : "blocked by ") + printer.a(others)));
        }
    }

    /** The object of such an event this turn or, for damage and blocks, the other party to it. */
    @SavedAs("effect.Combat.Earlier")
    public record Earlier(EventPattern events, boolean otherParty) implements FilterNode {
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
            if (otherParty && event instanceof Crews crews) {
                return crews.crewed();
            }
            if (event instanceof Damage damage) {
                return otherParty ? damage.source() : damage.recipient();
            }
            return otherParty && event instanceof Blocks block ? block.attacker() : event.object();
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            boolean other = otherParty
                    && List.of(Damage.class.getSimpleName(), Blocks.class.getSimpleName(), Crews.class.getSimpleName())
                            .contains(events.kind());
            return List.of(printer.event(events).played(other ? Occurrence.Part.OTHER : Occurrence.Part.OBJECT));
        }
    }

    @SavedAs("effect.Combat.Party")
    public enum Party implements ReferenceNodes.ById {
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

        @Override
        public Type type(Checker checker) {
            return switch (this) {
                case DEFENDING_PLAYER -> Type.PLAYER.several();
                case MONARCH -> Type.PLAYER;
                case ATTACKER -> {
                    if (!checker.isSet(Pairs.ATTACKER)) {
                        checker.event("the attacking creature");
                    }
                    yield Type.PERMANENT.several();
                }
                case BLOCKER -> {
                    checker.event("the blocking creature", Blocks.class.getSimpleName());
                    yield Type.PERMANENT.several();
                }
                case ATTACKED -> {
                    checker.event("what is attacked", Attacks.class.getSimpleName());
                    yield Type.PERMANENT.or(Type.PLAYER).several();
                }
            };
        }

        @Override
        public NounPhrase describe(Printer printer) {
            Occurrence cause = printer.referents().cause();
            return switch (this) {
                case DEFENDING_PLAYER -> NounPhrase.player("the defending player");
                case ATTACKER ->
                    cause.parts().isEmpty()
                            ? NounPhrase.one("the attacking creature")
                            : cause.part(
                                    cause.parts().containsKey(Occurrence.Part.OTHER)
                                            ? Occurrence.Part.OTHER
                                            : Occurrence.Part.OBJECT);
                case BLOCKER ->
                    cause.parts().containsKey(Occurrence.Part.OTHER)
                            ? cause.part(Occurrence.Part.OBJECT)
                            : NounPhrase.one("the blocking creature");
                case ATTACKED -> cause.part(Occurrence.Part.RECIPIENT);
                case MONARCH -> NounPhrase.player("the monarch");
            };
        }
    }

    @SavedAs("effect.Combat.AttackedBy")
    public record AttackedBy(Selector attackers) implements ReferenceNodes.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return attackers.select(scope).stream()
                    .map(creature -> scope.board().recall(Attacker.class, creature.id()))
                    .filter(Objects::nonNull)
                    .map(Attacker::at)
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            checker.select(attackers, Expects.Sort.OBJECTS);
            return Type.PERMANENT.or(Type.PLAYER).several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.one("what " + printer.a(attackers) + " is attacking");
        }
    }

    /** A creature was declared as attacking one of the players in the latest combat, wherever it is now (508.6). */
    @SavedAs("effects.CombatNodes.WasAttacked")
    public record WasAttacked(@Expects(Expects.Sort.PLAYERS) Selector players) implements ConditionNode {
        @Override
        public boolean holds(Scope scope) {
            return playersLastAttacked(scope).stream().anyMatch(player -> players.includes(player, scope));
        }

        @Override
        public Claim describeCondition(Printer printer) {
            String attack = " declared as attacking " + printer.a(players) + " this combat";
            return new Claim("a creature was" + attack, "no creature was" + attack);
        }
    }

    /** The defending player of each of these attacking creatures (508.5). */
    @SavedAs("effect.Combat.DefenderAgainst")
    public record DefenderAgainst(Selector attackers) implements ReferenceNodes.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return attackers.select(scope).stream()
                    .map(creature -> Combatants.defenderAgainst(scope.board(), creature.id()))
                    .filter(player -> player != 0)
                    .distinct()
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            checker.select(attackers, Expects.Sort.OBJECTS);
            return Type.PLAYER.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.player("the player defending against " + printer.a(attackers));
        }
    }

    /** How many different players were attacked in this combat. */
    @SavedAs("effect.Combat.PlayersAttacked")
    public record PlayersAttacked() implements AmountNode {
        @Override
        public int value(Scope scope) {
            return playersLastAttacked(scope).size();
        }

        @Override
        public String describe(Printer printer) {
            return "the number of players attacked this combat";
        }
    }

    @SavedAs("effect.Combat.EntersAttacking")
    public record EntersAttacking(@Nullable Selector at) implements EnteringNodes.Amending {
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

        @Override
        public String manner(Printer printer) {
            return "attacking " + (at == null ? "what its controller chooses" : printer.a(at));
        }
    }

    @SavedAs("effect.Combat.Remove")
    public record Remove(@Expects(Expects.Sort.PERMANENTS) Selector permanents) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution
                    .permanents(permanents)
                    .forEach(permanent -> Combatants.remove(resolution.game(), permanent.id()));
        }

        @Override
        public String describe(Printer printer) {
            return "remove " + printer.every(permanents) + " from combat";
        }
    }

    @SavedAs("effect.Combat.Block")
    public record Block(@Expects(Expects.Sort.PERMANENTS) Selector attackers) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.permanents(attackers).stream()
                    .filter(creature -> Role.ATTACKING.fits(creature, resolution.scope())
                            && !Role.BLOCKED.fits(creature, resolution.scope()))
                    .map(BecomesBlocked::new)
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return printer.does(attackers, "become blocked");
        }
    }

    @SavedAs("effect.Combat.Goad")
    public record Goad(@Expects(Expects.Sort.PERMANENTS) Selector creatures, Duration duration)
            implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.then(new LastingNodes.Establish(
                    goaded(new These(resolution.permanents(creatures).stream()
                            .map(GameObject::id)
                            .toList())),
                    duration));
        }

        @Override
        public String describe(Printer printer) {
            return printer.duration(duration) + ", you goad " + printer.every(creatures);
        }
    }

    @SavedAs("effect.Combat.Crown")
    public record Crown(@Expects(Expects.Sort.PLAYERS) Selector player) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            resolution.happen(resolution.players(player).stream()
                    .limit(1)
                    .filter(heir -> !Party.MONARCH.includes(heir, resolution.scope()))
                    .map(heir -> new BecomeMonarch(heir.id()))
                    .toList());
        }

        @Override
        public String describe(Printer printer) {
            return printer.does(player, "become the monarch");
        }
    }

    @SavedAs("effect.Combat.Declared")
    public record Declared() implements ReferenceNodes.ById {
        @Override
        public List<Integer> ids(Scope scope) {
            return asDeclared(scope).stream().map(GameObject::id).toList();
        }

        private static List<GameObject> asDeclared(Scope scope) {
            List<GameObject> attackers = new ArrayList<>();
            for (Event event : scope.board().thisTurn()) {
                if (event instanceof BeginStep begin && begin.step() == Step.BEGIN_COMBAT) {
                    break;
                }
                if (event instanceof Attacks) {
                    attackers.add(0, event.object());
                }
            }
            return attackers;
        }

        @Override
        public Type type(Checker checker) {
            return Type.PERMANENT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.several("the creatures declared as attackers this combat");
        }
    }

    /** The total power that the creatures these players attacked with this combat had just after the declaration. */
    @SavedAs("effect.Combat.DeclaredPower")
    public record DeclaredPower(
            @Expects(Expects.Sort.PLAYERS) Selector players) implements AmountNode {
        @Override
        public int value(Scope scope) {
            return Saturating.sum(Declared.asDeclared(scope).stream()
                    .filter(attacker -> players.includes(scope.board().player(attacker.controller()), scope))
                    .mapToInt(GameObject::power));
        }

        @Override
        public String describe(Printer printer) {
            return "the total power, as they attacked, of "
                    + printer.noun(players).possessive("attackers this combat");
        }
    }

    private CombatNodes() {}

    /** These are goaded by you (701.15b). */
    public static AbilityDefinition goaded(Selector creatures) {
        return AbilityDefinition.of("is goaded", new CombatStatics.Goaded(new Pairs(true, creatures, null)));
    }

    private static Collection<Player> playersLastAttacked(Scope scope) {
        Map<Integer, Player> players = new TreeMap<>();
        for (Event event : scope.board().thisTurn()) {
            if (event instanceof BeginStep begin && begin.step() == Step.ATTACKERS) {
                break;
            } else if (event instanceof Attacks attack && attack.at() instanceof Player player) {
                players.put(player.id(), player);
            }
        }
        return players.values();
    }
}
