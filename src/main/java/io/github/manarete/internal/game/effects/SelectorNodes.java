package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Card;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.game.change.HiddenReads;
import io.github.manarete.internal.game.change.Knowledge;
import io.github.manarete.internal.game.engine.AlongWithEntering;
import io.github.manarete.internal.game.engine.Choice;
import io.github.manarete.internal.game.engine.Resolution;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.game.layers.Reach;
import io.github.manarete.internal.game.legal.Targeting;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.language.SelectorNode;
import io.github.manarete.internal.model.language.Tags;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.ObjectIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Selectors that find objects and players by description or by choice. */
public final class SelectorNodes {
    /** One creature that you control, which you pick. */
    static final Selector A_CREATURE_OF_YOURS = new Picked(
            ReferenceNodes.Reference.YOU,
            new Amount.Fixed(1),
            new Amount.Fixed(1),
            new InZone(
                    Zone.BATTLEFIELD,
                    new FilterNodes.AllOf(
                            List.of(new CharacteristicNodes.OfType(CardType.CREATURE), new FilterNodes.YouControl()))));

    @SavedAs("effect.Selectors.InZone")
    public record InZone(Zone zone, Filter filter) implements SelectorNode, Reach.InOneZone, EarlyLayers {
        @Override
        public boolean mayInclude(GameObject object) {
            return object.zone() == zone && hasTypes(object, filter);
        }

        private static boolean hasTypes(GameObject object, Filter filter) {
            if (filter instanceof FilterNodes.AllOf all) {
                for (Filter part : all.filters()) {
                    if (!hasTypes(object, part)) {
                        return false;
                    }
                }
            }
            return !(filter instanceof CharacteristicNodes.OfType wanted) || object.is(wanted.type());
        }

        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> found = new ArrayList<>();
            CardType type = firstType(filter);
            List<GameObject> candidates = type != null && scope.board() instanceof ObjectIndex.Known index
                    ? index.withThoseOf(type, zone)
                    : scope.board().in(zone);
            for (GameObject object : candidates) {
                if (includes(object, scope)) {
                    found.add(object);
                }
            }
            return found;
        }

        /** A card type that all that fits must have; null if none is known. */
        private static @Nullable CardType firstType(Filter filter) {
            if (filter instanceof FilterNodes.AllOf all) {
                CardType type = null;
                for (int place = 0; type == null && place < all.filters().size(); place++) {
                    type = firstType(all.filters().get(place));
                }
                return type;
            }
            return filter instanceof CharacteristicNodes.OfType wanted ? wanted.type() : null;
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            // Off the battlefield and the stack, text speaks of cards, and a token is none (108.2b), nor is a prepare
            // spell.
            return entity instanceof GameObject object
                    && object.zone() == zone
                    && (zone == Zone.STACK ? object.spell() : object.permanent() || !object.token())
                    && (zone != Zone.EXILE || object.card().kind() != Card.Kind.COPY)
                    && filter.test(object, scope);
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.in(zone).several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.in(zone).only(printer.qualifiers(filter));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(filter);
        }
    }

    @SavedAs("effect.Selectors.Anywhere")
    public record Anywhere(Filter filter) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.board().all(GameObject.class).stream()
                    .filter(object -> includes(object, scope))
                    .map(Entity.class::cast)
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return entity instanceof GameObject && filter.test(entity, scope);
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.OBJECT.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.any("object").only(printer.qualifiers(filter));
        }
    }

    @SavedAs("effect.Selectors.AbilitiesOnStack")
    public record AbilitiesOnStack(List<StackObject.Kind> kinds) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.board().all(StackObject.class).stream()
                    .filter(object -> kinds.contains(object.kind()))
                    .<Entity>map(StackObject::asObject)
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            StackObject ability = scope.board().find(StackObject.class, entity.id());
            return entity instanceof GameObject object
                    && object.card().kind() == Card.Kind.ABILITY
                    && (ability == null || kinds.contains(ability.kind()));
        }

        @Override
        public Type type(Checker checker) {
            return Type.ABILITY.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.any(English.or(kinds.stream().map(English::word).toList()) + " ability on the stack");
        }
    }

    @SavedAs("effect.Selectors.While")
    public record While(Condition condition, Selector selector) implements SelectorNode, Reach.Within, EarlyLayers {
        @Override
        public List<Entity> select(Scope scope) {
            return condition.holds(scope) ? selector.select(scope) : List.of();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return selector.includes(entity, scope) && condition.holds(scope);
        }

        @Override
        public Type type(Checker checker) {
            return checker.selectIf(condition, selector);
        }

        @Override
        public NounPhrase describe(Printer printer) {
            NounPhrase things = printer.noun(selector);
            String remark = "only while " + printer.claim(condition).yes();
            return things instanceof NounPhrase.Definite known
                    ? new NounPhrase.Definite(known.words() + " (" + remark + ")", known.many(), known.players())
                    : things.only(List.of(Qualifier.aside(remark)));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(condition) && EarlyLayers.suffice(selector);
        }
    }

    @SavedAs("effect.Selectors.Players")
    public record Players(Filter filter) implements SelectorNode, EarlyLayers {
        @Override
        public List<Entity> select(Scope scope) {
            return scope.board().players().stream()
                    .filter(player -> filter.test(player, scope))
                    .map(Entity.class::cast)
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return entity instanceof Player && filter.test(entity, scope);
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.PLAYER.several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.any("player").only(printer.qualifiers(filter));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(filter);
        }
    }

    @SavedAs("effect.Selectors.Union")
    public record Union(List<Selector> selectors) implements SelectorNode, EarlyLayers {
        @Override
        public List<Entity> select(Scope scope) {
            return selectors.stream()
                    .flatMap(selector -> selector.select(scope).stream())
                    .distinct()
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return selectors.stream().anyMatch(selector -> selector.includes(entity, scope));
        }

        @Override
        public Type type(Checker checker) {
            return selectors.stream()
                    .map(checker::select)
                    .reduce(Type.NOTHING, Type::or)
                    .several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return new NounPhrase.Coordinated(
                    selectors.stream().map(printer::noun).toList());
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.sufficeForAll(selectors);
        }
    }

    @SavedAs("effect.Selectors.Narrowed")
    public record Narrowed(Selector selector, Filter filter) implements SelectorNode, Reach.Within, EarlyLayers {
        @Override
        public List<Entity> select(Scope scope) {
            return selector.select(scope).stream()
                    .filter(entity -> filter.test(entity, scope))
                    .toList();
        }

        @Override
        public boolean includes(Entity entity, Scope scope) {
            return selector.includes(entity, scope) && filter.test(entity, scope);
        }

        @Override
        public Type type(Checker checker) {
            Type type = checker.select(selector);
            checker.visit(filter);
            return type.many() ? type : type.one();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return selector instanceof Narrowed inner
                    ? printer.noun(new Narrowed(inner.selector, new FilterNodes.AllOf(List.of(inner.filter, filter))))
                    : printer.noun(selector).only(printer.qualifiers(filter));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(selector) && EarlyLayers.suffice(filter);
        }
    }

    @SavedAs("effect.Selectors.Top")
    public record Top(@Expects(Expects.Sort.PLAYERS) Selector players, Amount count) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return List.copyOf(without(card -> false, scope));
        }

        /** Whether no library has as many cards as are asked for (118.3, 701.17b). */
        boolean fallsShort(Scope scope) {
            return players.select(scope).stream()
                    .allMatch(player -> scope.board().library(player.id()).size() < count.value(scope));
        }

        /** The top cards, counted as though some were not there (614.13c). */
        List<GameObject> without(Predicate<Entity> passedOver, Scope scope) {
            return players.select(scope).stream()
                    .flatMap(player -> scope.board().library(player.id()).stream()
                            .filter(passedOver.negate())
                            .limit(Math.max(0, count.value(scope))))
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            checker.components();
            return Type.in(Zone.LIBRARY).several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            NounPhrase owners = printer.noun(players);
            boolean one = count.equals(new Amount.Fixed(1));
            return new NounPhrase.Definite(
                    "the top " + (one ? "card" : printer.count(count, "card")) + " of " + owners.possessive("library"),
                    !one || owners.many(),
                    false);
        }
    }

    @SavedAs("effect.Selectors.Picked")
    public record Picked(Selector choosers, Amount least, Amount most, Selector from) implements Choice, SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            return choosers.select(scope).stream()
                    .flatMap(chooser -> from.select(Each.in(scope, chooser)).stream())
                    .filter(entity -> !AlongWithEntering.takes(scope.board(), entity))
                    .toList();
        }

        @Override
        public List<Entity> choose(Resolution resolution) {
            List<Entity> picked = new ArrayList<>();
            for (Player chooser : resolution.players(choosers)) {
                HiddenReads reads = new HiddenReads(resolution);
                List<Entity> candidates = from.select(Each.in(reads.scope(), chooser)).stream()
                        .filter(reads::exists)
                        .filter(AlongWithEntering.unavailable(resolution, resolution.amount(most))
                                .negate())
                        .sorted(Targeting.inOrder(resolution.game()))
                        .toList();
                int min = resolution.amount(least);
                int max = resolution.amount(most);
                // How many cards there are is public. How many of them fit is not.
                boolean sifted = max > 0 && !candidates.containsAll(reads.secretsOf(chooser.id()));
                picked.addAll(resolution.ask(chooser.id()).secretIf(sifted).choose("choose", candidates, min, max));
                if (sifted || (max > 0 && candidates.size() > Math.max(1, min))) {
                    Knowledge.chosenAmong(resolution.game(), candidates, chooser.id());
                }
            }
            return picked;
        }

        @Override
        public int fewest(Scope scope) {
            return least.value(scope);
        }

        @Override
        public Type type(Checker checker) {
            checker.choice();
            Type who = checker.select(choosers, Expects.Sort.PLAYERS);
            checker.visit(least, most);
            Type type = checker.selectWith(Each.NAME, Type.PLAYER, from);
            return who.many() || !most.equals(new Amount.Fixed(1)) ? type.several() : type.one();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return picked(choosers, printer.range(least, most), from, "", "by", printer);
        }
    }

    @SavedAs("effect.Selectors.OrElse")
    public record OrElse(Selector first, Selector otherwise) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> found = first.select(scope);
            return found.isEmpty() ? otherwise.select(scope) : found;
        }

        @Override
        public Type type(Checker checker) {
            return checker.select(first).or(checker.select(otherwise));
        }

        @Override
        public NounPhrase describe(Printer printer) {
            NounPhrase preferred = printer.noun(first);
            return new NounPhrase.Definite(
                    preferred.every() + " (or, failing that, " + printer.every(otherwise) + ")",
                    preferred.many(),
                    preferred.players());
        }
    }

    /** What one of the takers gets, if interchangeable things are dealt out among them. */
    @SavedAs("effect.Selectors.Share")
    public record Share(Selector things, Selector takers, Selector taker) implements SelectorNode {
        @Override
        public List<Entity> select(Scope scope) {
            List<Entity> all = things.select(scope);
            List<Entity> round = takers.select(scope);
            return IntStream.range(0, round.isEmpty() ? 0 : all.size())
                    .filter(place -> taker.includes(round.get(place % round.size()), scope))
                    .mapToObj(all::get)
                    .toList();
        }

        @Override
        public Type type(Checker checker) {
            checker.visit(takers, taker);
            return checker.select(things).several();
        }

        @Override
        public NounPhrase describe(Printer printer) {
            return NounPhrase.several("the share for " + printer.a(taker) + " of " + printer.every(things)
                    + ", dealt out among " + printer.every(takers));
        }
    }

    private SelectorNodes() {}

    /** So many of these, which are picked for or by each of those players, who is the one in hand. */
    static NounPhrase picked(Selector players, String number, Selector from, String how, String by, Printer printer) {
        NounPhrase pickers = printer.noun(players);
        NounPhrase picker = pickers.many() ? printer.referents().oneOf(pickers) : pickers;
        NounPhrase candidates = printer.referents().with(Each.NAME, picker, () -> printer.noun(from));
        String chosen =
                "chosen" + how + English.when(how.isEmpty() || !pickers.isYou(), " " + by + " " + pickers.each())
                        + English.when(pickers.many(), Tags.declaring(picker));
        return new NounPhrase.Definite(
                candidates.counted(number) + " (" + chosen + ")",
                pickers.many() || !(number.equals("1") || number.equals("up to 1")),
                candidates.players());
    }
}
