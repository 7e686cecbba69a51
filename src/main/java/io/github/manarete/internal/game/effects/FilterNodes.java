package io.github.manarete.internal.game.effects;

import io.github.manarete.fact.Attachment;
import io.github.manarete.fact.Casting;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Entity;
import io.github.manarete.fact.Filter;
import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.LastKnown;
import io.github.manarete.fact.Note;
import io.github.manarete.fact.ObjectFact;
import io.github.manarete.fact.Player;
import io.github.manarete.fact.Scope;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.StackObject;
import io.github.manarete.fact.Zone;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.Entry;
import io.github.manarete.fact.event.ZoneChange;
import io.github.manarete.internal.game.engine.Foresight;
import io.github.manarete.internal.game.layers.EarlyLayers;
import io.github.manarete.internal.game.layers.These;
import io.github.manarete.internal.game.legal.Attaching;
import io.github.manarete.internal.model.check.Checked;
import io.github.manarete.internal.model.check.Checker;
import io.github.manarete.internal.model.check.Expects;
import io.github.manarete.internal.model.check.Type;
import io.github.manarete.internal.model.check.VariableName;
import io.github.manarete.internal.model.language.Claim;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.FilterNode;
import io.github.manarete.internal.model.language.NounPhrase;
import io.github.manarete.internal.model.language.Printer;
import io.github.manarete.internal.model.language.Qualifier;
import io.github.manarete.internal.model.records.SavedAs;
import io.github.manarete.internal.model.state.HypotheticalBoard;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Filters that combine others, or relate an object to others. */
public final class FilterNodes {
    /** Fits every object and player. */
    public static final Filter ANYTHING = new AllOf(List.of());

    /** Fits objects only, never players. */
    public interface OfObject extends FilterNode {
        boolean fits(GameObject object, Scope scope);

        @Override
        default boolean test(Entity entity, Scope scope) {
            return entity instanceof GameObject object && fits(object, scope);
        }
    }

    @SavedAs("effect.Filters.AllOf")
    public record AllOf(List<Filter> filters) implements FilterNode, EarlyLayers {
        @Override
        public boolean test(Entity entity, Scope scope) {
            for (Filter filter : filters) {
                if (!filter.test(entity, scope)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return filters.stream()
                    .flatMap(filter -> printer.qualifiers(filter).stream())
                    .toList();
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.sufficeForAll(filters);
        }
    }

    @SavedAs("effect.Filters.AnyOf")
    public record AnyOf(List<Filter> filters) implements FilterNode, EarlyLayers {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return filters.stream().anyMatch(filter -> filter.test(entity, scope));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return Qualifier.factored(filters.stream().map(printer::qualifiers).toList());
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.sufficeForAll(filters);
        }
    }

    @SavedAs("effect.Filters.Not")
    public record Not(Filter filter) implements FilterNode, EarlyLayers {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return !filter.test(entity, scope) && !CharacteristicNodes.isUndefined(filter, entity);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return filter.equals(new Among(new SelectorNodes.Union(List.of())))
                    ? List.of()
                    : List.of(Qualifier.allOf(printer.qualifiers(filter)).negated());
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(filter);
        }
    }

    @SavedAs("effect.Filters.Among")
    public record Among(Selector selector) implements FilterNode, EarlyLayers {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return selector.includes(entity, scope);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.among(printer.noun(selector)));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(selector);
        }
    }

    @SavedAs("effect.Filters.YouControl")
    public record YouControl() implements FilterNode, EarlyLayers {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return entity.controller() == scope.you();
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.controlledBy(NounPhrase.you()));
        }
    }

    @SavedAs("effect.Filters.ControlledBy")
    public record ControlledBy(
            @Expects(Expects.Sort.PLAYERS) Selector players) implements FilterNode, EarlyLayers {
        @Override
        public boolean test(Entity entity, Scope scope) {
            Player controller = scope.board().find(Player.class, entity.controller());
            return controller != null && players.includes(controller, scope);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.controlledBy(printer.noun(players)));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(players);
        }
    }

    @SavedAs("effect.Filters.OwnedBy")
    public record OwnedBy(@Expects(Expects.Sort.PLAYERS) Selector players) implements OfObject, EarlyLayers {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Player owner = scope.board().find(Player.class, object.owner());
            return owner != null && players.includes(owner, scope);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.ownedBy(printer.noun(players)));
        }

        @Override
        public boolean onlyEarlyLayers() {
            return EarlyLayers.suffice(players);
        }
    }

    /** Compares amounts that are worked out with the object as the one in hand. */
    @SavedAs("effect.Filters.Where")
    public record Where(@VariableName String name, Condition condition) implements FilterNode, Checked {
        @Override
        public boolean test(Entity entity, Scope scope) {
            // It may be a snapshot, or the face of a card that would be cast, and is judged as such.
            return condition.holds(new Scope(
                    entity instanceof GameObject ? new HypotheticalBoard(scope.board(), entity) : scope.board(),
                    scope.context().with(new Note.Things(name, List.of(entity.id())))));
        }

        @Override
        public void check(Checker checker) {
            checker.with(name, Type.THING, condition);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(printer.referents().<Qualifier>trying(name, one -> {
                Claim claim = printer.claim(condition);
                String naming = English.when(!one.equals(NounPhrase.it()), ", it being " + one.a());
                return Qualifier.suchThat(new Claim(claim.yes() + naming, claim.no() + naming));
            }));
        }
    }

    @SavedAs("effect.Filters.AttachedTo")
    public record AttachedTo(Selector hosts) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Entity host = scope.board().entity(scope.board().attachedTo(object.id()));
            return (host != null && hosts.includes(host, scope)) || wasAttached(object, scope);
        }

        /** A permanent that is spoken of after it has left is as it last was (608.2h). */
        private boolean wasAttached(GameObject object, Scope scope) {
            boolean named = hosts instanceof ReferenceNodes.ById
                    || hosts instanceof ReferenceNodes.ThatObject
                    || hosts instanceof ReferenceNodes.Self;
            return named
                    && hosts.select(scope).stream()
                            .anyMatch(host -> lastBorne(host, scope).anyMatch(id -> id == object.id()));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("attached to " + printer.a(hosts)));
        }
    }

    @SavedAs("effect.Filters.Bearing")
    public record Bearing(Selector attachments) implements FilterNode {
        @Override
        public boolean test(Entity entity, Scope scope) {
            Stream<Integer> attached = scope.board().all(Attachment.class).stream()
                    .filter(attachment -> attachment.to() == entity.id())
                    .map(Attachment::id);
            return Stream.concat(attached, lastBorne(entity, scope))
                    .map(scope.board()::entity)
                    .anyMatch(attachment -> attachment != null && attachments.includes(attachment, scope));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with(printer.a(attachments) + " attached"));
        }
    }

    @SavedAs("effect.Filters.CastFrom")
    public record CastFrom(@Nullable Zone zone) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Casting casting = scope.board().memory(object.id()).casting();
            if (casting.wasCast()) {
                return zone == null || casting.from() == zone;
            }
            // A card whose casting is being judged counts as cast from where it is.
            return !object.spell()
                    && (zone == null || object.zone() == zone)
                    && scope.context().causes().stream()
                            .anyMatch(cause ->
                                    cause instanceof Cast && cause.object().id() == object.id());
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            String how = "cast" + (zone == null ? "" : " from " + English.zone(zone));
            return List.of(Qualifier.that("<was|were> " + how, "<was|were> not " + how));
        }
    }

    @SavedAs("effect.Filters.CastByYou")
    public record CastByYou() implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            Casting casting = scope.board().memory(object.id()).casting();
            return casting.wasCast() && casting.player() == scope.you();
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.that("<was|were> cast by you", "<was|were> not cast by you"));
        }
    }

    @SavedAs("effect.Filters.CastWith")
    public record CastWith(String keyword) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return scope.board().memory(object.id()).casting().paid().contains(keyword);
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with("the " + keyword + " cost paid"));
        }
    }

    /** Counts each time that something was chosen as a target, legal still or not (115.9a). */
    @SavedAs("effects.FilterNodes.SingleTarget")
    public record SingleTarget() implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            StackObject onStack = scope.board().recall(StackObject.class, object.id());
            return onStack != null && onStack.targets().size() == 1;
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.with("a single target"));
        }
    }

    @SavedAs("effect.Filters.Aimed")
    public record Aimed(Selector at, boolean only) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            StackObject onStack = scope.board().recall(StackObject.class, object.id());
            List<Integer> targets = onStack == null
                    ? List.of()
                    : onStack.targets().stream().distinct().toList();
            return (!only || targets.size() == 1)
                    && new These(targets)
                            .select(scope).stream()
                                    .anyMatch(target -> scope.board().exists(target) && at.includes(target, scope));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("targeting " + English.when(only, "only ") + printer.a(at)));
        }
    }

    /** Any object, but not {@link GameObject#NONE}, which stands for there being none. */
    @SavedAs("effect.Filters.AnyObject")
    public record AnyObject() implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.id() != GameObject.NONE.id();
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("of any kind"));
        }
    }

    @SavedAs("effect.Filters.Within")
    public record Within(Zone zone) implements OfObject {
        @Override
        public boolean fits(GameObject object, Scope scope) {
            return object.zone() == zone;
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being(English.in(zone)));
        }
    }

    /** Anything but an Aura that could not enchant the host, be it for its enchant ability or for protection. */
    @SavedAs("effect.Filters.CouldEnterAttached")
    public record CouldEnterAttached(Selector host) implements FilterNode {
        @Override
        public boolean test(Entity entity, Scope scope) {
            return entity instanceof GameObject card
                    && (Attaching.enchants(card).isEmpty()
                            || host.select(scope).stream().anyMatch(one -> couldEnter(card, one, scope)));
        }

        private static boolean couldEnter(GameObject aura, Entity host, Scope scope) {
            Entry entry = Entry.under(scope.you()).withAttachedTo(host.id());
            GameObject becoming = GameObject.of(aura.id(), aura.card(), Zone.BATTLEFIELD, entry.basis());
            return Attaching.fits(scope.board(), becoming, host)
                    && Foresight.canHappen(
                            scope.board(),
                            new ZoneChange(aura, Zone.BATTLEFIELD, ZoneChange.Reason.EFFECT, entry, becoming));
        }

        @Override
        public List<Qualifier> describe(Printer printer) {
            return List.of(Qualifier.being("able, if an Aura, to enchant " + printer.a(host)));
        }
    }

    private FilterNodes() {}

    /** The ids of what was attached to a permanent as it left; none if it has not. */
    private static Stream<Integer> lastBorne(Entity host, Scope scope) {
        return Stream.ofNullable(scope.board().find(LastKnown.class, host.id()))
                .flatMap(gone -> gone.facts().stream())
                .filter(fact -> fact instanceof Attachment attachment && attachment.to() == host.id())
                .map(ObjectFact::id);
    }
}
