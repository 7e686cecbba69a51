package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.List;

/** Gives out the variables of one paragraph, numbered in the order of its text, so that equal readings are equal. */
public final class Variables {
    /** Stands for a result that nothing reads. The checker would refuse an ability that it got into. */
    private static final String UNKEPT = "#0";

    private final ForwardReferences references;
    private final List<Variable> declared = new ArrayList<>();

    /** Why a result is kept. */
    enum Purpose {
        /** Which objects a description meant at one time. */
        MEMBERS,
        /** The one in hand of several. */
        EACH,
        MOVED,
        ENTERED,
        /** What a pronoun means, for an ability that outlasts this one. */
        CAPTURED,
        COUNTED,
        /** Which way a fork went. */
        FORK,
        X,
        /** Not a result: the instructions for which an X may be defined. */
        BLOCK
    }

    Variables(ForwardReferences references) {
        this.references = references;
    }

    public Variable.Things things() {
        return declare(new Variable.Things(nextName()));
    }

    public Variable.Quantity quantity() {
        return declare(new Variable.Quantity(nextName()));
    }

    Result<Variable.Things> things(Purpose purpose) {
        ForwardReferences.Site site = references.site(purpose);
        return new Result<>(references, site, references.isWanted(site) ? things() : new Variable.Things(unkept(site)));
    }

    Result<Variable.Quantity> quantity(Purpose purpose) {
        ForwardReferences.Site site = references.site(purpose);
        return new Result<>(
                references, site, references.isWanted(site) ? quantity() : new Variable.Quantity(unkept(site)));
    }

    /** All so far, oldest first. */
    List<Variable> declared() {
        return List.copyOf(declared);
    }

    private <V extends Variable> V declare(V variable) {
        declared.add(variable);
        return variable;
    }

    private String nextName() {
        return "#" + (declared.size() + 1);
    }

    private static String unkept(ForwardReferences.Site site) {
        return UNKEPT + "." + site.clause() + "." + site.kind().ordinal() + "." + site.nth();
    }
}
