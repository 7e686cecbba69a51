package io.github.manarete.internal.cards.text.bind;

import io.github.manarete.fact.Effect;
import io.github.manarete.internal.game.effects.NoteNodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Gives out the variables of one paragraph, numbered in the order of its text, so that equal readings are equal. */
public final class Variables {
    /** Stands for a result that nothing reads. The checker would refuse an ability that it got into. */
    private static final String UNKEPT = "#0";

    private final ForwardReferences references;
    private final List<Variable> declared = new ArrayList<>();
    private final Set<String> undefined;

    /** Why a result is kept. */
    enum Purpose {
        /** Which objects a description meant at one time. */
        MEMBERS,
        /** The one in hand of several. */
        EACH,
        /** Which objects an instruction was to move. */
        NAMED,
        MOVED,
        ENTERED,
        DAMAGED,
        /** What a pronoun means, for an ability that outlasts this one. */
        CAPTURED,
        COUNTED,
        /** Which way a fork went. */
        FORK,
        X,
        /** Not a result: the instructions for which an X may be defined. */
        BLOCK,
        /** Not a result: a sentence that is carried out only if an earlier branch was. */
        DEPENDENT
    }

    /** @param undefined the names of those that are read where their instruction may not have been carried out */
    Variables(ForwardReferences references, Set<String> undefined) {
        this.undefined = new HashSet<>(undefined);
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

    /** Instructions, after defining as empty each result of theirs that is read though it may never come about. */
    Effect defining(Supplier<Effect> words) {
        int before = declared.size();
        Effect effect = words.get();
        List<Effect> all = new ArrayList<>();
        for (Variable variable : declared.subList(before, declared.size())) {
            if (undefined.remove(variable.name())) {
                all.add(new NoteNodes.Clear(variable.name()));
            }
        }
        all.add(effect);
        return all.size() == 1 ? effect : Script.sequence(all);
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
