package io.github.manarete.internal.model.language;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** What an ability can refer to at the point that its reading has reached, and what each thing is called. */
public final class ReferentNames {
    /** What follows the name of something that has left its zone. */
    public static final String LAST_KNOWN = " (as last known)";

    /** What follows the name of what an instruction has moved. */
    public static final String MOVED = " (in its new zone)";

    private static final NounPhrase ACTED_ON = NounPhrase.several("the objects just acted on");

    private final Tags tags;
    private final NoteLabels labels;
    private final String scope;
    private final Map<String, NounPhrase> notes = new HashMap<>();
    private final Map<String, String> flags = new HashMap<>();
    private Set<NounPhrase> gone = new HashSet<>();
    private NounPhrase self = NounPhrase.one("this object");
    private Occurrence cause = Occurrence.of("something", "happen");
    private List<NounPhrase> targets = List.of();
    private int declared;
    private int inner;
    private int loops;
    private NounPhrase outcome = ACTED_ON;
    private boolean outcomeKnown;

    /** @param scope tells this line's notes from those of the card's other lines */
    public ReferentNames(NoteLabels labels, String scope) {
        this(new Tags(), labels, scope);
    }

    private ReferentNames(Tags tags, NoteLabels labels, String scope) {
        this.tags = tags;
        this.labels = labels;
        this.scope = scope;
    }

    /** For an ability that another object gets, which knows nothing of this one. */
    public ReferentNames apart() {
        return new ReferentNames(tags, labels, scope + "/" + inner++);
    }

    /** The next ability of the line begins, on an object that is called so. */
    public void begin(String source) {
        self = NounPhrase.one(source);
        gone = new HashSet<>();
        outcome = ACTED_ON;
    }

    public NounPhrase self() {
        return self;
    }

    /** Words that belong to another object, which is called so. */
    public <T> T about(String object, Supplier<T> words) {
        NounPhrase outer = self;
        self = NounPhrase.one(object);
        T result = words.get();
        self = outer;
        return result;
    }

    /** Words that may be carried out more than once. */
    public <T> T repeatedly(Supplier<T> words) {
        loops++;
        T result = words.get();
        loops--;
        return result;
    }

    /** Whether a note may already hold something. */
    public boolean mayBeSet(String name) {
        return loops > 0 || notes.containsKey(name);
    }

    /** A new label for one of these. */
    public NounPhrase oneOf(NounPhrase things) {
        return new NounPhrase.Definite(tags.thing(), false, things.players());
    }

    /** Sets a note of things like these, and gives its label. */
    public NounPhrase assign(String name, NounPhrase things) {
        labels.assign(name);
        NounPhrase old = notes.get(name);
        String label = labels.label(name);
        NounPhrase noun = new NounPhrase.Definite(
                label != null ? label : old != null && !Tags.declaring(old).isEmpty() ? old.all() : tags.thing(),
                things.many(),
                things.players());
        gone.remove(noun);
        if (things.all().matches("(\\S+|what was just [a-z ]+)" + Pattern.quote(LAST_KNOWN))) {
            gone.add(noun);
        }
        notes.put(name, noun);
        return noun;
    }

    /** Sets a note of a number, and gives its label. */
    public String assign(String name) {
        labels.count(scope + name);
        return assign(name, NounPhrase.it()).all();
    }

    /** Sets a note that goes by these words. */
    public void define(String name, String words) {
        labels.assign(name);
        notes.put(name, NounPhrase.one(words));
    }

    public NounPhrase note(String name) {
        labels.read(scope + name);
        NounPhrase known = notes.get(name);
        if (known == null) {
            labels.share(name);
        }
        return known == null ? NounPhrase.one(String.valueOf(labels.label(name))) : known;
    }

    public String number(String name) {
        labels.count(scope + name);
        return note(name).all();
    }

    /** The note is one that the source keeps for its other abilities (607). */
    public NounPhrase share(String name) {
        labels.share(name);
        return note(name);
    }

    /** Whether anything on the card reads a note that is set here. */
    public boolean isRead(String name) {
        return labels.isRead(scope + name) || labels.label(name) != null;
    }

    public boolean hasNotes() {
        return !notes.isEmpty();
    }

    /** What a word that was chosen under this name is called. */
    public String word(String name) {
        return NoteLabels.isPlain(name)
                ? "the chosen " + name
                : "the word " + note(name).all();
    }

    /** A word is chosen under this name. */
    public String chooseWord(String name) {
        if (NoteLabels.isPlain(name)) {
            define(name, word(name));
        } else {
            assign(name);
        }
        return word(name);
    }

    /** The label of a step, if this note says only whether it was done. */
    public Optional<String> step(String name) {
        return labels.isFlag(scope + name)
                ? Optional.of(flags.computeIfAbsent(name, key -> tags.step()))
                : Optional.empty();
    }

    /** The same, where the note is set to 1 or -1. */
    public Optional<String> marking(String name) {
        Optional<String> step = step(name);
        notes.put(name, step.isPresent() ? NounPhrase.one(step.get()) : assign(name, NounPhrase.it()));
        return step;
    }

    /** The same, where it is compared with 0. */
    public Optional<String> testing(String name) {
        if (notes.containsKey(name)) {
            labels.test(scope + name);
        }
        return step(name);
    }

    /** Words in which a note stands for the one in hand. */
    public <T> T with(String name, NounPhrase one, Supplier<T> words) {
        NounPhrase outer = notes.put(name, one);
        T result = words.get();
        notes.compute(name, (key, now) -> outer);
        return result;
    }

    /** Words about the one that is being tried, which is "it" unless something around them already is. */
    public <T> T trying(String name, Function<NounPhrase, T> words) {
        boolean taken = notes.entrySet().stream()
                .anyMatch(note -> !note.getKey().equals(name) && note.getValue().equals(NounPhrase.it()));
        NounPhrase one = taken ? oneOf(NounPhrase.it()) : NounPhrase.it();
        return with(name, one, () -> words.apply(one));
    }

    public Occurrence cause() {
        return cause;
    }

    /** Words in which this is the event that triggered the ability, or that it replaces. */
    public <T> T causedBy(Occurrence event, Supplier<T> words) {
        Occurrence outer = cause;
        cause = event;
        T result = branch(words);
        cause = outer;
        return result;
    }

    /** Words that have their own words "target", each of which is for one or for many. */
    public <T> T targeting(List<NounPhrase> words, Supplier<T> text) {
        List<NounPhrase> outer = targets;
        int before = declared;
        targets = words;
        declared = 0;
        T result = text.get();
        targets = outer;
        declared = before;
        return result;
    }

    /** A new label for what is chosen for a word "target". */
    public NounPhrase newTarget(boolean many) {
        return new NounPhrase.Definite(tags.thing(), many, false);
    }

    public NounPhrase nextTarget() {
        return target(++declared);
    }

    public NounPhrase target(int word) {
        return word >= 1 && word <= targets.size()
                ? targets.get(word - 1)
                : NounPhrase.one("target number " + word + " (which is not declared)");
    }

    /** These leave their zone, so what refers to them from now on has only last known information (400.7, 608.2h). */
    public void leave(NounPhrase things) {
        gone.add(things);
    }

    /** What something is called, given whether it has left its zone. */
    public NounPhrase asNow(NounPhrase things) {
        return things instanceof NounPhrase.Definite known
                        && gone.contains(known)
                        && (known.equals(self)
                                || known.words().endsWith("]")
                                || !Tags.declaring(known).isEmpty())
                ? new NounPhrase.Definite(known.words() + LAST_KNOWN, known.many(), known.players())
                : things;
    }

    /** Words that may not be carried out, so that what leaves in them may still be there afterwards. */
    public <T> T branch(Supplier<T> words) {
        Set<NounPhrase> before = new HashSet<>(gone);
        T result = words.get();
        gone = before;
        return result;
    }

    /** What the previous instruction acted on. */
    public NounPhrase outcome() {
        return outcome;
    }

    /** The present instruction acts on these. */
    public void outcome(NounPhrase things) {
        outcome = things;
        outcomeKnown = true;
    }

    /** The present instruction leaves the outcome of the previous one as it is. */
    public void keepOutcome() {
        outcomeKnown = true;
    }

    /** The words of one instruction. Unless they say what it acts on, that has no name of its own. */
    public String instruction(Supplier<String> words) {
        outcomeKnown = false;
        String text = words.get();
        outcome = outcomeKnown ? outcome : ACTED_ON;
        outcomeKnown = false;
        return text;
    }
}
