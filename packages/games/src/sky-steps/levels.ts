/**
 * A course is a row of steps, a letter each.
 *
 *   . an island   u one higher   d one lower   s a stone     n a plank    F a flag   * a star, aside
 *   g a glide     b a drum       w an updraft  m a raft      l a lift     f a ferry
 *   c a cloud     r a sweeper    k a lantern   v a belt      i ice
 */
import { t } from './messages';

export const LEVELS_A_SKY = 5;

export const LEVELS: readonly { name: string; steps: string; lesson?: string }[] = [
  {
    name: t('Doorstep'),
    steps: '..u.*.Fuu.d.Fn.*.u.dFu.*.n..',
    lesson: t('Run and jump from island to island'),
  },
  {
    name: t('Brolly Up'),
    steps: '.ug.*.Fuug.n.Fuu*.g.gFuus.*.g.',
    lesson: t('Keep holding Jump to open the brolly'),
  },
  {
    name: t('Big Drums'),
    steps: '.b.*.gFb.b.g.Fss.*.b.nFb.g.*.ss.b.',
    lesson: t('Drums throw you high'),
  },
  {
    name: t('Raft Race'),
    steps: '.m.m.*.Fmm.b.gFu*.mum.nFmmm.*.g.ss.',
    lesson: t('Your shadow shows where you will land'),
  },
  {
    name: t('Rising Air'),
    steps: '.w.*.gFw.m.w.Fss.*.w.gFb.mm.w.*.gn.',
    lesson: t('Open the brolly in a swirl to rise'),
  },
  {
    name: t('Cotton Wool'),
    steps: '.c.cc.*.Fccc.wFuc*.cb.gFcmc.*.cccc.g.',
    lesson: t('Clouds melt soon after you land'),
  },
  {
    name: t('Going Up'),
    steps: '.l.l.*.gFlcc.m.Fl*.ss.gFb.lsl.*.w.gcc.',
    lesson: t('Ride a lift to the top'),
  },
  {
    name: t('Clean Sweep'),
    steps: '.r.r.*.Frcc.b.gFrr.*.mm.Fw.rsr.*.ngr.',
    lesson: t('Jump over the brooms'),
  },
  {
    name: t('Ferry Tale'),
    steps: '.f.*.ssFfr.cc.Fb.*.f.mmFl.fcc.*.gr.',
    lesson: t('Wait for the ferry'),
  },
  { name: t('Pink Parade'), steps: '.bcc.*.rFmlm.w.gFsss.*.fcFrbc.w.*.nccm.g.' },
  {
    name: t('Thin Ice'),
    steps: '.i.ii.*.Fiuii.gFb.i*.mim.Fw.iici.*.iri.g.',
    lesson: t('Ice is slippery'),
  },
  {
    name: t('Side Step'),
    steps: '.v.vv.*.Fvcv.b.gFvi*.vmv.Fl.vrv.*.w.gvv.',
    lesson: t('Belts carry you sideways'),
  },
  { name: t('Snow Stones'), steps: '.sss.*.iFsusus.gFsms*.scs.Fb.sisv.*.sgsss.' },
  { name: t('North Wind'), steps: '.w.w.*.gFgiw.cc.Fw*.gv.w.gFb.gm.w.*.gcic.' },
  { name: t('Cold Feet'), steps: '.iri.*.vFlicc.f.Fsis*.mvm.Fbcw.ri.*.nccin.' },
  {
    name: t('Lantern Night'),
    steps: '.k.k.*.Fkk.b.gFksk*.mk.Fw.ksk.*.kkk.g.',
    lesson: t('A lantern bears you only while it is lit'),
  },
  { name: t('Witching Hour'), steps: '.rkr.*.cFrvr.w.gFkk*.rcr.Flkm.rr.*.sks.g.' },
  { name: t('Moon Ferry'), steps: '.fk.*.ssFmfm.b.gFcsk*.fvFl.ksf.*.w.gmm.' },
  { name: t('No Rest'), steps: '.cccc.*.Fccbcc.gFcsc*.cicvcFw.cccbcc.*.gcccc.' },
  { name: t('Over the Rainbow'), steps: '.smk.*.rFbcw.givFlksf.*.ccmFrsw.gsk.*.vbcsgs.' },
];
