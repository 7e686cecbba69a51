package io.github.manarete.internal.model.check;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Condition;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.SpendingRestriction;
import io.github.manarete.fact.attempt.Way;
import io.github.manarete.fact.event.Cast;
import io.github.manarete.fact.event.ZoneChange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the checker through values: those that declare themselves, the public facts, and plain records. */
final class Walk {
    private static final String CAST = Cast.class.getSimpleName();

    final TargetScope targets;
    private final Checker checker;
    /** The values that the point in hand is inside, outermost first. */
    private final List<Object> inside = new ArrayList<>();

    Type self = Type.OBJECT;

    @Nullable
    Cause cause;
    /** Whether an ability that is granted now is granted to the card itself. */
    private boolean grantedToSelf;

    Walk(Checker checker) {
        this.checker = checker;
        this.targets = new TargetScope(checker);
    }

    Object inHand() {
        return inside.get(inside.size() - 1);
    }

    /** Whether the value in hand is a direct part of an instruction. */
    boolean inAnInstruction() {
        return inside.size() < 2 || inside.get(inside.size() - 2) instanceof Effect;
    }

    void visit(@Nullable Object value) {
        if (value == null || Components.plain(value)) {
            return;
        }
        if (value instanceof List<?> list) {
            list.forEach(this::visit);
        } else if (value instanceof Selector selector) {
            select(selector);
        } else if (value instanceof Checked.Test && value instanceof Condition condition) {
            test(condition);
        } else {
            inside.add(value);
            enter(value);
            inside.remove(inside.size() - 1);
        }
    }

    private void enter(Object value) {
        if (value instanceof Checked checked) {
            checked.check(checker);
        } else if (value instanceof AbilityDefinition ability) {
            afresh(grantedToSelf && checker.ledger.own, () -> behavior(ability.behavior(), false));
        } else if (value instanceof Characteristics face) {
            modify(Type.OBJECT, face.abilities());
        } else if (value instanceof Cost cost) {
            checker.paying++;
            visit(cost.others());
            checker.paying--;
        } else if (value instanceof Way way) {
            afresh(false, () -> checker.casting(way));
        } else if (value instanceof SpendingRestriction terms) {
            checker.afresh(terms.spells(), terms.abilities(), (Checked) it -> it.causedBy(CAST, terms.whenSpent()));
        } else {
            components();
        }
    }

    void components() {
        Object value = inHand();
        if (Components.opaque(value)) {
            unknown();
            visit(value instanceof Effect effect ? effect.parts() : null);
        } else if (value instanceof Record record) {
            Components components = Components.of(record);
            @Nullable Object[] values = components.shape().values(record);
            for (int place = 0; place < values.length; place++) {
                Expects.Sort expected = components.all().get(place).expected();
                if (expected != null && values[place] instanceof Selector selector) {
                    checker.select(selector, expected);
                } else {
                    visit(values[place]);
                }
            }
        }
    }

    /** Something that cannot be seen into may read whatever there is. */
    private void unknown() {
        checker.ledger.opaque = true;
        targets.useAll();
    }

    Type select(Selector selector) {
        inside.add(selector);
        Type type = Type.THING.several();
        if (selector instanceof Checked.Typed typed) {
            type = typed.type(checker);
        } else {
            components();
        }
        inside.remove(inside.size() - 1);
        return type;
    }

    Split test(Condition condition) {
        if (!(condition instanceof Checked.Test test)) {
            checker.apart(condition);
            return new Split(checker.paths, condition instanceof Condition.Always ? Paths.NONE : checker.paths);
        }
        inside.add(condition);
        Split split = test.split(checker);
        inside.remove(inside.size() - 1);
        return split;
    }

    void casting(@Nullable Object... values) {
        for (Object value : values) {
            if (value instanceof Way way) {
                checker.visit(way.onCasting(), way.cost(), way.additional());
            } else {
                visit(value);
            }
        }
    }

    void modify(Type objects, List<?> changes) {
        boolean outer = grantedToSelf;
        grantedToSelf = objects.own();
        visit(changes);
        grantedToSelf = outer;
    }

    void causedBy(@Nullable Cause inner, Runnable body) {
        Cause outer = cause;
        cause = inner;
        body.run();
        cause = outer;
    }

    /** Runs something that knows no variable, target or event. */
    void afresh(boolean own, Runnable body) {
        Paths paths = checker.paths;
        boolean wasOwn = checker.ledger.own;
        int paying = checker.paying;
        Type source = self;
        checker.paths = Paths.START;
        checker.ledger.own = own;
        checker.paying = 0;
        self = Type.OBJECT;
        causedBy(null, () -> targets.without(body));
        checker.paths = paths;
        checker.ledger.own = wasOwn;
        checker.paying = paying;
        self = source;
    }

    /** An ability that is printed on the card. */
    void printed(AbilityDefinition ability) {
        checker.ledger.ability = ability.key();
        afresh(true, () -> {
            Behavior behavior = ability.behavior();
            if (behavior instanceof Behavior.Spell
                    || behavior instanceof Behavior.Activated
                    || behavior instanceof Behavior.Triggered) {
                self = ability.zones().stream().map(Type::in).reduce(Type.GONE, Type::or);
            }
            behavior(behavior, false);
        });
    }

    void behavior(Behavior behavior, boolean lasting) {
        int paying = checker.paying;
        checker.paying = 0;
        if (behavior instanceof Behavior.Spell spell) {
            targets.onStack(null, spell.effect());
        } else if (behavior instanceof Behavior.Activated activated) {
            visit(activated.condition());
            targets.onStack(activated.cost(), activated.effect());
        } else if (behavior instanceof Behavior.Triggered triggered) {
            triggered(triggered, lasting);
        } else if (behavior instanceof Behavior.Replacement replacement) {
            visit(replacement.events());
            checker.causedBy(replacement.watches(), replacement.effect());
        } else if (behavior instanceof Behavior.AsEnters asEnters) {
            checker.causedBy(ZoneChange.class.getSimpleName(), asEnters.effect());
        } else if (behavior instanceof Behavior.Continuous continuous) {
            visit(continuous.condition());
            modify(select(continuous.affected()), continuous.modifications());
        } else if (behavior.kind().equals("Multiplies")) {
            // It is public, so it cannot declare this itself.
            causedBy(Cause.UNKNOWN, () -> visit(behavior));
        } else if (behavior instanceof Behavior.Static && lasting) {
            unknown();
        } else {
            visit(behavior);
        }
        checker.paying = paying;
    }

    private void triggered(Behavior.Triggered triggered, boolean lasting) {
        if (lasting && triggered.events() == null) {
            // Its own rule may give it other effects.
            unknown();
        }
        visit(triggered.events());
        checker.causedBy(triggered.watches(), triggered.condition(), (Checked) it -> it.onStack(triggered.effect()));
    }
}
