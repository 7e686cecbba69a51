package io.github.manarete.internal.model.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What the abilities of one card read, keep for each other (607) and get wrong. */
final class VariableUses {
    /** Set by the engine whenever it has a meaning. */
    private static final String PAID_WITH_LIFE = "paid with life";

    final Set<String> read = new TreeSet<>();
    final Set<String> set = new TreeSet<>();
    /** Those that are meant to be read as empty on the paths that have not set them. */
    final Set<String> optional = new HashSet<>();

    private final Set<Fault> faults = new LinkedHashSet<>();
    private final List<Unset> unset = new ArrayList<>();
    private final Map<Link, Binding> kept = new HashMap<>();
    private final Map<Object, Choice> choices = new IdentityHashMap<>();
    private final List<Choice> made = new ArrayList<>();

    /** The key of the ability in hand. */
    String ability = "";
    /** Whether the ability in hand is of the card itself, and not of a token or of what it is granted to. */
    boolean own = true;
    /** Whether a part was met that may read anything. */
    boolean opaque;
    /** While it is above 0, nothing is a fault. */
    int muted;

    /** A choice whose result is put in a variable. */
    static final class Choice {
        private final Fault ifIgnored;
        private boolean used;

        private Choice(Fault ifIgnored) {
            this.ifIgnored = ifIgnored;
        }
    }

    private record Link(String name, boolean own) {}

    /** A read that is a fault unless the source keeps the variable. */
    private record Unset(Link link, Type wanted, Fault fault) {}

    void report(Fault.Kind kind, String variable, String message) {
        report(new Fault(kind, ability, variable, message));
    }

    void report(Fault fault) {
        if (muted == 0) {
            faults.add(fault);
        }
    }

    /** The choice that this instruction makes, which is the same on each round of a loop. */
    Choice choice(Object instruction, String name) {
        Choice choice = choices.computeIfAbsent(
                instruction,
                key -> new Choice(new Fault(
                        Fault.Kind.IGNORED_CHOICE,
                        ability,
                        name,
                        "nothing uses the choice that is noted as \"" + name + "\"")));
        if (muted == 0) {
            made.add(choice);
        }
        return choice;
    }

    void use(Binding binding) {
        binding.choices().forEach(choice -> choice.used = true);
    }

    void read(String name, Type wanted, Binding binding) {
        read.add(name);
        use(binding);
        checkType(ability, name, wanted, binding);
        if (muted == 0 && !(binding.given() && binding.always()) && !name.equals(PAID_WITH_LIFE)) {
            unset.add(new Unset(
                    new Link(name, own),
                    wanted,
                    new Fault(
                            binding.given() ? Fault.Kind.NOT_ALWAYS_SET : Fault.Kind.NEVER_SET,
                            ability,
                            name,
                            "the note \"" + name + "\" is read where "
                                    + (binding.given() ? "it may not have been set" : "nothing has set it"))));
        }
    }

    private void checkType(String key, String name, Type wanted, Binding binding) {
        if (muted == 0
                && !binding.type().isAlways(Type.NOTHING)
                && !binding.type().mayBe(wanted)) {
            faults.add(new Fault(
                    Fault.Kind.WRONG_TYPE,
                    key,
                    name,
                    "the note \"" + name + "\" holds " + binding.type().words() + ", but is read as "
                            + wanted.words()));
        }
    }

    /** The source keeps a variable for its other abilities. */
    void keep(String name, Binding binding) {
        if (binding.given() && !CompilerVariables.includes(name)) {
            kept.merge(new Link(name, own), binding, Binding::or);
        }
    }

    Set<String> kept() {
        return kept.keySet().stream().map(Link::name).collect(Collectors.toCollection(TreeSet::new));
    }

    /** The variables that are read where they may not have been set. */
    Set<String> free() {
        return unset.stream().map(each -> each.link().name()).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Those of them that are not meant to be read as empty there. */
    Set<String> needed() {
        return unset.stream()
                .filter(each -> !excused(each.fault()))
                .map(each -> each.link().name())
                .collect(Collectors.toSet());
    }

    /** @param whole whether all the card's abilities were seen; otherwise the others may keep and read anything */
    List<Fault> faults(boolean whole) {
        for (Unset each : unset) {
            String name = each.link().name();
            Binding linked = kept.get(each.link());
            if (linked != null) {
                use(linked);
                checkType(each.fault().ability(), name, each.wanted(), linked);
            } else if (CompilerVariables.includes(name) || (whole && !excused(each.fault()))) {
                faults.add(each.fault());
            }
        }
        if (!whole) {
            kept.values().forEach(this::use);
        }
        for (Choice choice : made) {
            if (!choice.used && !opaque) {
                faults.add(choice.ifIgnored);
            }
        }
        return List.copyOf(faults);
    }

    private boolean excused(Fault fault) {
        return fault.kind() == Fault.Kind.NOT_ALWAYS_SET && optional.contains(fault.variable());
    }
}
