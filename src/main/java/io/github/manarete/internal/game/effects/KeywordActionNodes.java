package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Event;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.KeywordAction;
import io.github.manarete.internal.game.engine.Choice;
import io.github.manarete.internal.game.engine.Instruction;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.EffectNode;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.EventNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Occurrence;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.records.SavedAs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What keyword actions need beyond the general vocabulary. */
public final class KeywordActionNodes {
    /** The name under which the players who won a clash are noted. */
    public static final String CLASH_WINNER = "clash winner";

    private static final Characteristics SPIRIT = Characteristics.NONE
            .withName("Spirit Token")
            .withColors(List.of(Color.WHITE))
            .withTypeLine(TypeLine.of("Creature — Spirit"));

    @SavedAs("effect.KeywordActions.Announce")
    public record Announce(String action, Selector about, Amount amount) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            GameObject object = about.select(resolution.scope()).stream()
                    .filter(GameObject.class::isInstance)
                    .map(GameObject.class::cast)
                    .findFirst()
                    .orElse(GameObject.NONE);
            resolution.happen(new KeywordAction(action, resolution.you(), object, amount.value(resolution.scope())));
        }

        @Override
        public String describe(Printer printer) {
            String object = printer.a(about);
            return "that counts as the keyword action \"" + action + "\""
                    + English.when(!object.equals("nothing"), " for " + object)
                    + English.when(!amount.equals(new Amount.Fixed(0)), ", with the number " + printer.amount(amount));
        }
    }

    /** Their controllers choose the order, and one that is gone still acts (701.44c, 701.44d). */
    @SavedAs("effect.KeywordActions.OneByOne")
    public record OneByOne(Selector permanents, Effect action) implements Instruction, EffectNode, Checked {
        @Override
        public List<Effect> parts() {
            return List.of(action);
        }

        @Override
        public void perform(Resolution resolution) {
            List<Entity> acting = permanents instanceof Choice
                    ? resolution.entities(permanents)
                    : permanents.select(resolution.scope());
            for (Player player : resolution.game().players()) {
                List<Entity> theirs = acting.stream()
                        .filter(each -> each.controller() == player.id())
                        .toList();
                if (!theirs.isEmpty()) {
                    Entity next = theirs.size() == 1
                            ? theirs.get(0)
                            : resolution
                                    .ask(player.id())
                                    .choose("which goes next", theirs, 1, 1)
                                    .get(0);
                    resolution.run(
                            resolution.context().withController(player.id()).with(Each.is(next)), action);
                    resolution.then(new OneByOne(
                            new These(acting.stream()
                                    .map(Entity::id)
                                    .filter(id -> id != next.id())
                                    .toList()),
                            action));
                    return;
                }
            }
        }

        @Override
        public void check(Checker checker) {
            checker.with(Each.NAME, checker.select(permanents, Expects.Sort.OBJECTS), action);
        }

        @Override
        public String describe(Printer printer) {
            NounPhrase all = printer.noun(permanents);
            return all.many()
                    ? Branches.loop(
                            Each.NAME,
                            permanents,
                            "in the order that its controller chooses, who is \"you\"",
                            action,
                            printer)
                    : printer.referents()
                            .with(
                                    Each.NAME,
                                    all,
                                    () -> printer.branch(
                                            "with " + all.possessive("controller") + " as \"you\"", action));
        }
    }

    @SavedAs("effect.KeywordActions.Frailest")
    public record Frailest() implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            List<GameObject> creatures = scope.board().in(Zone.BATTLEFIELD, scope.you()).stream()
                    .filter(GameObject::creature)
                    .toList();
            int least = creatures.stream().mapToInt(GameObject::toughness).min().orElse(0);
            return creatures.stream()
                    .filter(each -> each.toughness() == least)
                    .map(Entity.class::cast)
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            return Type.PERMANENT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.several("your creatures that have the least toughness");
        }
    }

    @SavedAs("effect.KeywordActions.CreateSpirit")
    public record CreateSpirit(Amount size) implements Instruction, EffectNode {
        @Override
        public void perform(Resolution resolution) {
            int number = resolution.amount(size);
            resolution.then(new TokenNodes.Create(
                    ReferenceNodes.Reference.YOU,
                    new Amount.Fixed(1),
                    CardDefinition.of(SPIRIT.withPowerAndToughness(number, number)),
                    List.of(),
                    List.of()));
        }

        @Override
        public String describe(Printer printer) {
            return "you create 1 white Spirit creature token whose power and toughness are each "
                    + printer.amount(size);
        }
    }

    @SavedAs("effect.KeywordActions.Clash")
    public record Clash(@Expects(Expects.Sort.PLAYERS) Selector players) implements Instruction, EffectNode, Checked {
        @Override
        public void perform(Resolution resolution) {
            List<Player> clashing = resolution.players(players);
            List<GameObject> tops = resolution.objects(new SelectorNodes.Top(players, new Amount.Fixed(1)));
            List<GameObject> best = tops.stream()
                    .filter(top ->
                            tops.stream().allMatch(other -> other.equals(top) || other.manaValue() < top.manaValue()))
                    .toList();
            resolution.update(resolution
                    .context()
                    .with(new Note.Things(
                            CLASH_WINNER, best.stream().map(GameObject::owner).toList())));
            for (GameObject top : tops) {
                LibraryNodes.rearrange(
                        resolution.game(),
                        resolution.ask(top.owner()).choose("the card to put on the bottom", List.of(top), 0, 1),
                        Entry.BOTTOM);
            }
            resolution.happen(clashing.stream()
                    .map(player -> new KeywordAction(
                            "clash",
                            player.id(),
                            GameObject.NONE,
                            best.stream().anyMatch(card -> card.owner() == player.id()) ? 1 : 0))
                    .toList());
        }

        @Override
        public void check(Checker checker) {
            checker.components();
            checker.setResult(CLASH_WINNER, Type.PLAYER.several());
        }

        @Override
        public String describe(Printer printer) {
            printer.referents().define(CLASH_WINNER, "the winner of the clash");
            return printer.does(players, "clash") + ", and may put their top card on the bottom";
        }
    }

    /** The first of two things that is done, if both are possible, is the player's choice. */
    @SavedAs("effect.KeywordActions.Either")
    public record Either(String firstWord, Effect first, String secondWord, Effect second)
            implements Instruction, EffectNode, Checked {
        @Override
        public List<Effect> parts() {
            return List.of(first, second);
        }

        @Override
        public int timesPossible(Scope scope) {
            return (int) Math.min(
                    Integer.MAX_VALUE,
                    (long) Instruction.timesPossible(first, scope) + Instruction.timesPossible(second, scope));
        }

        @Override
        public void perform(Resolution resolution) {
            boolean canFirst = Instruction.timesPossible(first, resolution.scope()) > 0;
            boolean both = canFirst && Instruction.timesPossible(second, resolution.scope()) > 0;
            boolean takesFirst = both
                    ? resolution
                            .ask(resolution.you())
                            .word("what to do", List.of(firstWord, secondWord))
                            .equals(firstWord)
                    : canFirst;
            resolution.then(takesFirst ? first : second);
        }

        @Override
        public void check(Checker checker) {
            checker.oneOf(parts());
        }

        @Override
        public String describe(Printer printer) {
            return English.block(
                    "you choose one of these that is possible",
                    English.lines(printer.branch("option 1", first), printer.branch("option 2", second)));
        }
    }

    @SavedAs("effect.KeywordActions.Performing")
    public record Performing(
            String action,
            @Expects(Expects.Sort.PLAYERS) Selector players,
            @Nullable Selector objects) implements EventNode {
        @Override
        public String kind() {
            return KeywordAction.class.getSimpleName();
        }

        @Override
        public boolean matches(Event event, Scope scope) {
            return event instanceof KeywordAction done
                    && done.action().equals(action)
                    && players.includes(scope.board().player(done.player()), scope)
                    && (objects == null || objects.includes(done.object(), scope));
        }

        @Override
        public Occurrence describe(Printer printer) {
            Occurrence event = Occurrence.of(
                            printer.participant(players), "perform the keyword action \"" + action + "\"")
                    .measuring("the number of that action");
            if (objects == null) {
                return event;
            }
            Occurrence.Participant object = printer.participant(objects);
            return event.plus(" for " + object).as(Occurrence.Part.OBJECT, object);
        }
    }

    private KeywordActionNodes() {}
}
