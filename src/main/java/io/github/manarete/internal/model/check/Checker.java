package io.github.manarete.internal.model.check;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Modification;
import io.github.manarete.fact.Selector;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Follows the paths through an ability. A {@link Checked} value calls these methods in the order in which it would
 * read, set and decide things.
 */
public final class Checker {
    final VariableUses ledger = new VariableUses();
    final Walk walk = new Walk(this);
    Paths paths = Paths.START;
    /** Above 0 inside a cost, or a test of what is possible, where a choice matters for its own sake. */
    int paying;

    Checker() {}

    /** Each of these is evaluated or carried out, in order. */
    public void visit(@Nullable Object... values) {
        for (Object value : values) {
            walk.visit(value);
        }
    }

    /** Visits the components of the record in hand, as is done for one that declares nothing. */
    public void components() {
        walk.components();
    }

    public Type select(Selector selector) {
        return walk.select(selector);
    }

    /** The same, for a selector that is of no use unless it can select these. */
    public Type select(Selector selector, Expects.Sort expected) {
        Type type = select(selector);
        if (type.mayBe(Type.THING) && !type.mayBe(expected.type())) {
            ledger.report(
                    Fault.Kind.CANNOT_APPLY,
                    "",
                    type.words() + " is given where " + expected.type().words() + " is needed");
        }
        return type;
    }

    /** The source of the ability. */
    public Type self() {
        return walk.self.owned();
    }

    /** Reads a variable as things, a number or a word, and gives what it may hold. */
    public Type read(String name, Type wanted) {
        Binding binding = paths.get(name);
        ledger.read(name, wanted, binding);
        return binding.always() && binding.type().mayBe(wanted) ? binding.type() : wanted.several();
    }

    /** Whether any path has set the variable. */
    public boolean isSet(String name) {
        return paths.get(name).given();
    }

    public void set(String name, Type type) {
        bind(name, Binding.of(type));
    }

    /** Sets a number, whose sign later conditions may test. */
    public void set(String name, Amount amount) {
        visit(amount);
        Binding number = Binding.of(Type.NUMBER);
        bind(name, amount instanceof Amount.Fixed fixed ? number.withSigns(Binding.sign(fixed.number())) : number);
    }

    /** Sets a result whose absence says that the instruction was not carried out, such as the libraries searched. */
    public void setResult(String name, Type type) {
        ledger.optional.add(name);
        set(name, type);
    }

    /** Sets a number to 1 or -1. */
    public void setFlag(String name) {
        bind(name, Binding.of(Type.NUMBER).withSigns(Binding.NEGATIVE | Binding.POSITIVE));
    }

    /** Sets a variable to what a player chooses, which something should then read. */
    public void choose(String name, Type type) {
        bind(name, new Binding(type, true, true, Binding.ANY_SIGN, choice(name)));
    }

    /** Adds things, perhaps chosen ones, to those of a variable that need not be set yet. */
    public void gather(String name, Selector things, boolean chosen) {
        if (!CompilerVariables.includes(name)) {
            // They may be those that have not been gathered yet.
            gather(name, Type.NOTHING, false);
        }
        gather(name, select(things), chosen);
    }

    private void gather(String name, Type type, boolean chosen) {
        Binding more = new Binding(type.several(), true, true, Binding.ANY_SIGN, chosen ? choice(name) : Set.of());
        ledger.set.add(name);
        ledger.optional.add(name);
        paths = paths.change(name, old -> old.given() ? more.or(old.defined()) : more);
    }

    private Set<VariableUses.Choice> choice(String name) {
        return paying > 0 ? Set.of() : Set.of(ledger.choice(walk.inHand(), name));
    }

    /** Defines a variable as empty, 0 or no word. */
    public void clear(String name) {
        paths = paths.with(name, Binding.CLEARED);
    }

    private void bind(String name, Binding binding) {
        ledger.set.add(name);
        paths = paths.with(name, binding);
    }

    /** The source keeps a variable for its linked abilities (607). */
    public void keep(String name) {
        Binding binding = paths.get(name);
        ledger.read.add(name);
        if (!binding.given()) {
            ledger.report(Fault.Kind.NEVER_SET, name, "the note \"" + name + "\" is linked where nothing has set it");
        }
        ledger.keep(name, binding);
    }

    /** The source keeps every variable. */
    public void keepAll() {
        paths.names().forEach(name -> ledger.keep(name, paths.get(name)));
    }

    /** As a part of a cost, the instruction in hand leaves what it used under this name. */
    public void pays(String name) {
        if (paying > 0) {
            gather(name, Type.OBJECT, false);
        }
    }

    /** The selector in hand is a choice, which only an instruction has a player make. */
    public void choice() {
        if (!walk.inAnInstruction()) {
            ledger.report(Fault.Kind.UNMADE_CHOICE, "", "a choice stands where no player is asked to make it");
        }
    }

    /** Visits values with a variable that only they can see. */
    public void with(String name, Type type, @Nullable Object... values) {
        with(name, type, () -> {
            visit(values);
            return type;
        });
    }

    /** Selects with a variable that only the selector can see. */
    public Type selectWith(String name, Type type, Selector selector) {
        return with(name, type, () -> select(selector));
    }

    private Type with(String name, Type type, Supplier<Type> inner) {
        Paths before = paths;
        set(name, type.one());
        Type result = inner.get();
        paths = before;
        return result;
    }

    /** Visits values whose variables do not reach what follows. */
    public void apart(@Nullable Object... values) {
        Paths before = paths;
        visit(values);
        paths = before;
    }

    /** Exactly one of these happens. */
    public void oneOf(List<?> branches) {
        Paths before = paths;
        Paths after = Paths.NONE;
        for (Object branch : branches) {
            after = after.or(follow(before, branch));
        }
        paths = after.isEmpty() ? before : after;
    }

    /** This may or may not happen. */
    public void perhaps(Object value) {
        oneOf(List.of(value, Effect.NOTHING));
    }

    public void branch(Condition condition, Object then, Object otherwise) {
        Split split = test(condition);
        paths = follow(split.holds, then).or(follow(split.fails, otherwise));
    }

    /** Selects on the paths where a condition holds. */
    public Type selectIf(Condition condition, Selector selector) {
        Paths before = paths;
        Paths holds = test(condition).holds;
        paths = holds.isEmpty() ? before : holds;
        Type type = select(selector);
        paths = before;
        return new Type(type.sorts(), type.many(), false);
    }

    /** Where a value leads from some paths. What no path reaches still uses its targets, but has no faults. */
    private Paths follow(Paths from, Object value) {
        if (from.isEmpty()) {
            quietly(() -> apart(value));
            return from;
        }
        Paths before = paths;
        paths = from;
        visit(value);
        Paths after = paths;
        paths = before;
        return after;
    }

    private void quietly(Runnable inner) {
        ledger.muted++;
        inner.run();
        ledger.muted--;
    }

    /** An effect that is carried out again and again; unless {@code once}, perhaps never. */
    public void loop(Object body, boolean once) {
        Paths before = paths;
        // A later round sees what an earlier one has set.
        quietly(() -> visit(body));
        paths = before.or(paths);
        visit(body);
        paths = once ? paths : before.or(paths);
    }

    /** An effect for each member in turn. The variable is not defined afterwards. */
    public void forEach(String name, Type members, Effect body) {
        set(name, members.one());
        loop(body, members.own());
        paths = paths.with(name, Binding.UNSET);
    }

    /** An effect for all members at once. None sees what is set for another, and afterwards all of it is known. */
    public void forAll(String name, Type members, Effect body) {
        Paths before = paths;
        set(name, members.one());
        together(List.of(body));
        paths = paths.with(name, before.get(name));
        paths = members.own() ? paths : before.or(paths);
    }

    /** Effects that happen at once. None sees what another sets, and afterwards all of it is known. */
    public void together(List<Effect> parts) {
        Paths before = paths;
        for (Effect part : parts) {
            Paths after = follow(before, part);
            for (String name : after.names()) {
                Binding binding = after.get(name);
                if (!binding.equals(before.get(name))) {
                    // One strand may take one branch and another the other, so a flag says nothing of the rest.
                    paths = paths.with(name, binding.withType(binding.type().several()));
                }
            }
        }
    }

    /** Tests a condition. Control stays where it was. */
    public Split test(Condition condition) {
        return walk.test(condition);
    }

    /** Tests conditions in order, until one has the value that decides. */
    public Split testUntil(boolean deciding, List<Condition> conditions) {
        Paths before = paths;
        Paths decided = Paths.NONE;
        Paths open = before;
        for (Condition condition : conditions) {
            if (open.isEmpty()) {
                quietly(() -> test(condition));
                continue;
            }
            paths = open;
            Split split = deciding ? test(condition) : test(condition).negated();
            decided = decided.or(split.holds);
            open = split.fails;
        }
        paths = before;
        return deciding ? new Split(decided, open) : new Split(open, decided);
    }

    /** Tests whether two amounts stand in an order, as {@link Integer#compare} gives it. */
    public Split compare(Amount first, Amount second, IntPredicate order) {
        visit(first, second);
        if (!(first instanceof Checked.NumberVariable variable
                && second instanceof Amount.Fixed fixed
                && isSet(variable.name()))) {
            return new Split(paths, paths);
        }
        int holds = 0;
        int fails = 0;
        int limit = fixed.number();
        // Every order that a number of some sign can stand in is that of one of these.
        for (int value : new int[] {-1, 0, 1, limit - 1, limit, limit + 1}) {
            boolean fits = order.test(Integer.compare(value, limit));
            holds |= fits ? Binding.sign(value) : 0;
            fails |= fits ? 0 : Binding.sign(value);
        }
        return new Split(narrowed(variable.name(), holds), narrowed(variable.name(), fails));
    }

    private Paths narrowed(Object name, int signs) {
        return paths.change(name, binding -> binding.withSigns(binding.signs() & signs));
    }

    /** Tests a condition that is the same whenever this ability tests it, such as "if it was kicked". */
    public Split constant(Condition condition) {
        Paths before = paths;
        paths = paths.change(condition, known -> known.always() ? known : Binding.of(Type.NUMBER));
        Split split = new Split(narrowed(condition, Binding.POSITIVE), narrowed(condition, Binding.ZERO));
        paths = before;
        return split;
    }

    /** Asks whether an effect could be carried out, without doing so. */
    public void possible(Effect effect) {
        paying++;
        apart(effect);
        paying--;
    }

    /** What was chosen for the Nth word "target", from 1. */
    public Type target(int word) {
        return walk.targets.read(word);
    }

    void misplacedTarget() {
        ledger.report(Fault.Kind.MISPLACED_TARGET, "", "a target is declared where none can be chosen");
        quietly(this::components);
    }

    /** The instructions of something that goes on the stack later. It knows what is known now (603.7c). */
    public void onStack(Effect effect) {
        Paths before = paths;
        walk.targets.onStack(null, effect);
        paths = before;
    }

    /** Modes, which have their own targets: just one of them, or any. */
    public void modes(List<Effect> modes, boolean justOne) {
        List<Checked> each = modes.stream()
                .<Checked>map(mode -> checker -> walk.targets.mode(mode))
                .toList();
        if (justOne) {
            oneOf(each);
        } else {
            each.forEach(this::perhaps);
        }
    }

    /** Visits what is worked out for a total cost, to which all its targets are those of the first word. */
    public void forTotalCost(@Nullable Object... values) {
        walk.targets.asOneWord(() -> visit(values));
    }

    /** An ability that an effect leaves behind, which knows all that is known now. */
    public void lasting(AbilityDefinition ability) {
        apart((Checked) checker -> walk.behavior(ability.behavior(), true));
    }

    /** Visits what is done as the source is cast. It keeps what that notes (400.7d). */
    public void casting(@Nullable Object... values) {
        Paths before = paths;
        walk.casting(values);
        keepAll();
        paths = before;
    }

    /** Visits values that have the same source, but know nothing else of the present ability. */
    public void afresh(@Nullable Object... values) {
        walk.afresh(ledger.own, () -> visit(values));
    }

    /** Visits modifications of these objects. */
    public void modify(Type objects, List<Modification> modifications) {
        walk.modify(objects, modifications);
    }

    /** Visits values to which an event of this kind, or with the empty kind any event, is the cause. */
    public void causedBy(String kind, @Nullable Object... values) {
        walk.causedBy(kind.isEmpty() ? Cause.UNKNOWN : Cause.of(kind), () -> visit(values));
    }

    /** The same, for the components of the record in hand. */
    public void componentsCausedBy(String kind) {
        walk.causedBy(kind.isEmpty() ? Cause.UNKNOWN : Cause.of(kind), walk::components);
    }

    /** Reads the event that caused the ability, for these words. It must be of one of the kinds, if any is given. */
    public void event(String words, String... kinds) {
        Cause cause = walk.cause;
        supplied(words, cause != null && (kinds.length == 0 || cause.mayBe(List.of(kinds))));
    }

    /** Reads the object of that event. */
    public Type thatObject() {
        Cause cause = walk.cause;
        Type type = cause == null ? Type.NOTHING : cause.object();
        supplied("that object", type.mayBe(Type.THING));
        return type.several();
    }

    /** Reads the amount of that event. */
    public void thatMuch() {
        supplied("that much", walk.cause != null && walk.cause.amount());
    }

    private void supplied(String words, boolean supplied) {
        if (!supplied) {
            Cause cause = walk.cause;
            ledger.report(
                    Fault.Kind.NO_EVENT,
                    "",
                    "\"" + words + "\" is read where "
                            + (cause == null
                                    ? "no event triggered the ability or is replaced by it"
                                    : "the event, " + cause.kind() + ", has none"));
        }
    }
}
