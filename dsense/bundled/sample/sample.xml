<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Anneannemin bahçesinde yaşlı bir ayva ağacı vardı</Text><BeginOffset>23</BeginOffset><EndOffset>72</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her nisan bembeyaz çiçek açar ve bütün sokağı arılarla doldururdu</Text><BeginOffset>74</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Habitual" Aspect2="Habitual" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>ve</Text><BeginOffset>104</BeginOffset><EndOffset>106</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her nisan bembeyaz çiçek açar</Text><BeginOffset>74</BeginOffset><EndOffset>103</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün sokağı arılarla doldururdu</Text><BeginOffset>107</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Habitual" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Ama</Text><BeginOffset>141</BeginOffset><EndOffset>144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her nisan bembeyaz çiçek açar ve bütün sokağı arılarla doldururdu</Text><BeginOffset>74</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedi yıldır tek bir meyve vermemişti</Text><BeginOffset>145</BeginOffset><EndOffset>181</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama yedi yıldır tek bir meyve vermemişti</Text><BeginOffset>141</BeginOffset><EndOffset>181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem onu kesmek istiyordu</Text><BeginOffset>183</BeginOffset><EndOffset>209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>çünkü</Text><BeginOffset>211</BeginOffset><EndOffset>216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedem onu kesmek istiyordu</Text><BeginOffset>183</BeginOffset><EndOffset>209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dalları domateslerin güneşini kapatıyordu</Text><BeginOffset>217</BeginOffset><EndOffset>258</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Habitual" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ise</Text><BeginOffset>270</BeginOffset><EndOffset>273</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedem onu kesmek istiyordu</Text><BeginOffset>183</BeginOffset><EndOffset>209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem</Text><BeginOffset>260</BeginOffset><EndOffset>269</EndOffset></Span><Span><Text>baltayı her sonbahar başka bir yere saklardı</Text><BeginOffset>274</BeginOffset><EndOffset>318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Anneannem ise baltayı her sonbahar başka bir yere saklardı</Text><BeginOffset>260</BeginOffset><EndOffset>318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağacı gelin geldiği yıl kendi eliyle dikmişti</Text><BeginOffset>320</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ağacı gelin geldiği yıl kendi eliyle dikmişti</Text><BeginOffset>320</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yaşıma bastığım yaz, annem hastanede yattığı için beni onların yanına gönderdiler</Text><BeginOffset>367</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>415</BeginOffset><EndOffset>419</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni onların yanına gönderdiler</Text><BeginOffset>420</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On yaşıma bastığım yaz, annem hastanede yattığı</Text><BeginOffset>367</BeginOffset><EndOffset>414</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>On yaşıma bastığım yaz, annem hastanede yattığı için beni onların yanına gönderdiler</Text><BeginOffset>367</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyde kimseyi tanımıyordum</Text><BeginOffset>453</BeginOffset><EndOffset>479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>481</BeginOffset><EndOffset>488</EndOffset></Span></Conn>
    <Arg1><Span><Text>Köyde kimseyi tanımıyordum</Text><BeginOffset>453</BeginOffset><EndOffset>479</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geceleri baykuşlardan korkuyordum</Text><BeginOffset>489</BeginOffset><EndOffset>522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Köyde kimseyi tanımıyordum. Üstelik geceleri baykuşlardan korkuyordum</Text><BeginOffset>453</BeginOffset><EndOffset>522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sabah anneannem beni oyalamak için elime baltayı tutuşturdu</Text><BeginOffset>524</BeginOffset><EndOffset>587</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>558</BeginOffset><EndOffset>562</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir sabah anneannem</Text><BeginOffset>524</BeginOffset><EndOffset>543</EndOffset></Span><Span><Text>elime baltayı tutuşturdu</Text><BeginOffset>563</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni oyalamak</Text><BeginOffset>544</BeginOffset><EndOffset>557</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bir sabah anneannem beni oyalamak için elime baltayı tutuşturdu</Text><BeginOffset>524</BeginOffset><EndOffset>587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyün eski bir âdetini deneyecektik</Text><BeginOffset>589</BeginOffset><EndOffset>624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Köyün eski bir âdetini deneyecektik</Text><BeginOffset>589</BeginOffset><EndOffset>624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ağacı kesmekle korkutacaktım, o da araya girip ona kefil olacaktı</Text><BeginOffset>626</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Person1="1sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>da</Text><BeginOffset>662</BeginOffset><EndOffset>664</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben ağacı kesmekle korkutacaktım</Text><BeginOffset>626</BeginOffset><EndOffset>658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o</Text><BeginOffset>660</BeginOffset><EndOffset>661</EndOffset></Span><Span><Text>araya girip ona kefil olacaktı</Text><BeginOffset>665</BeginOffset><EndOffset>695</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>girip</Text><BeginOffset>671</BeginOffset><EndOffset>676</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona kefil olacaktı</Text><BeginOffset>677</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da araya girip</Text><BeginOffset>660</BeginOffset><EndOffset>676</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ben ağacı kesmekle korkutacaktım, o da araya girip ona kefil olacaktı</Text><BeginOffset>626</BeginOffset><EndOffset>695</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok ciddi görünmeliydim</Text><BeginOffset>697</BeginOffset><EndOffset>720</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Negative-condition: Arg1-as-negcond" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Habitual" Modality1="Necessity" Person1="1sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>yoksa</Text><BeginOffset>722</BeginOffset><EndOffset>727</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çok ciddi görünmeliydim</Text><BeginOffset>697</BeginOffset><EndOffset>720</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç bize inanmazdı</Text><BeginOffset>728</BeginOffset><EndOffset>747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Çok ciddi görünmeliydim, yoksa ağaç bize inanmazdı</Text><BeginOffset>697</BeginOffset><EndOffset>747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balta çok ağırdı, fakat onu omzuma kadar kaldırabildim</Text><BeginOffset>749</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Nominal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Perfective" Modality2="Ability" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>fakat</Text><BeginOffset>767</BeginOffset><EndOffset>772</EndOffset></Span></Conn>
    <Arg1><Span><Text>Balta çok ağırdı</Text><BeginOffset>749</BeginOffset><EndOffset>765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu omzuma kadar kaldırabildim</Text><BeginOffset>773</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>fakat onu omzuma kadar kaldırabildim</Text><BeginOffset>767</BeginOffset><EndOffset>803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meyve vermezsen seni keserim!" diye bağırdım</Text><BeginOffset>806</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>vermezsen</Text><BeginOffset>812</BeginOffset><EndOffset>821</EndOffset></Span></Conn>
    <Arg1><Span><Text>seni keserim</Text><BeginOffset>822</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meyve vermezsen</Text><BeginOffset>806</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Meyve vermezsen seni keserim!" diye bağırdım</Text><BeginOffset>806</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem kollarını açarak önüme atıldı</Text><BeginOffset>852</BeginOffset><EndOffset>891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>açarak</Text><BeginOffset>872</BeginOffset><EndOffset>878</EndOffset></Span></Conn>
    <Arg1><Span><Text>önüme atıldı</Text><BeginOffset>879</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem kollarını açarak</Text><BeginOffset>852</BeginOffset><EndOffset>878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Anneannem kollarını açarak önüme atıldı</Text><BeginOffset>852</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önce bana uzun uzun yalvardı, sonra ağacın kabuğunu okşadı</Text><BeginOffset>893</BeginOffset><EndOffset>951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>sonra</Text><BeginOffset>923</BeginOffset><EndOffset>928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Önce bana uzun uzun yalvardı</Text><BeginOffset>893</BeginOffset><EndOffset>921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağacın kabuğunu okşadı</Text><BeginOffset>929</BeginOffset><EndOffset>951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Önce bana uzun uzun yalvardı, sonra ağacın kabuğunu okşadı</Text><BeginOffset>893</BeginOffset><EndOffset>951</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu oyunu oynarken dedem pencereden bakıyordu</Text><BeginOffset>953</BeginOffset><EndOffset>1001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>oynarken</Text><BeginOffset>966</BeginOffset><EndOffset>974</EndOffset></Span></Conn>
    <Arg1><Span><Text>dedem pencereden bakıyordu</Text><BeginOffset>975</BeginOffset><EndOffset>1001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz bu oyunu oynarken</Text><BeginOffset>953</BeginOffset><EndOffset>974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Biz bu oyunu oynarken dedem pencereden bakıyordu</Text><BeginOffset>953</BeginOffset><EndOffset>1001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle şeylere hiç inanmazdı</Text><BeginOffset>1003</BeginOffset><EndOffset>1030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Habitual" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Negative" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Yine de</Text><BeginOffset>1032</BeginOffset><EndOffset>1039</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böyle şeylere hiç inanmazdı</Text><BeginOffset>1003</BeginOffset><EndOffset>1030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o gün bizimle alay etmedi</Text><BeginOffset>1040</BeginOffset><EndOffset>1065</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Hatta</Text><BeginOffset>1067</BeginOffset><EndOffset>1072</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yine de o gün bizimle alay etmedi</Text><BeginOffset>1032</BeginOffset><EndOffset>1065</EndOffset></Span></Arg1>
    <Arg2><Span><Text>akşam yemeğinde sesimin gürlüğünü övdü</Text><BeginOffset>1073</BeginOffset><EndOffset>1111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hatta akşam yemeğinde sesimin gürlüğünü övdü</Text><BeginOffset>1067</BeginOffset><EndOffset>1111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem iyileşince şehre döndüm ve ağacı unuttum</Text><BeginOffset>1113</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>iyileşince</Text><BeginOffset>1119</BeginOffset><EndOffset>1129</EndOffset></Span></Conn>
    <Arg1><Span><Text>şehre döndüm</Text><BeginOffset>1130</BeginOffset><EndOffset>1142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem iyileşince</Text><BeginOffset>1113</BeginOffset><EndOffset>1129</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>1143</BeginOffset><EndOffset>1145</EndOffset></Span></Conn>
    <Arg1><Span><Text>şehre döndüm</Text><BeginOffset>1130</BeginOffset><EndOffset>1142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağacı unuttum</Text><BeginOffset>1146</BeginOffset><EndOffset>1159</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Annem iyileşince şehre döndüm ve ağacı unuttum</Text><BeginOffset>1113</BeginOffset><EndOffset>1159</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi yılın kasımında postacı bize tahta bir sandık getirdi</Text><BeginOffset>1161</BeginOffset><EndOffset>1221</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi yılın kasımında postacı bize tahta bir sandık getirdi</Text><BeginOffset>1161</BeginOffset><EndOffset>1221</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapağı açtığımızda mutfağı keskin bir koku sardı</Text><BeginOffset>1223</BeginOffset><EndOffset>1271</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>açtığımızda</Text><BeginOffset>1230</BeginOffset><EndOffset>1241</EndOffset></Span></Conn>
    <Arg1><Span><Text>mutfağı keskin bir koku sardı</Text><BeginOffset>1242</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapağı açtığımızda</Text><BeginOffset>1223</BeginOffset><EndOffset>1241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kapağı açtığımızda mutfağı keskin bir koku sardı</Text><BeginOffset>1223</BeginOffset><EndOffset>1271</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Samanların arasında on iki iri ayva yatıyordu</Text><BeginOffset>1273</BeginOffset><EndOffset>1318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>1320</BeginOffset><EndOffset>1328</EndOffset></Span></Conn>
    <Arg1><Span><Text>Samanların arasında on iki iri ayva yatıyordu</Text><BeginOffset>1273</BeginOffset><EndOffset>1318</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç benden korkmuştu</Text><BeginOffset>1329</BeginOffset><EndOffset>1350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki ağaç benden korkmuştu</Text><BeginOffset>1320</BeginOffset><EndOffset>1350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu okulda herkese anlattım</Text><BeginOffset>1352</BeginOffset><EndOffset>1380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Modality2="Ability" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>ancak</Text><BeginOffset>1382</BeginOffset><EndOffset>1387</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu okulda herkese anlattım</Text><BeginOffset>1352</BeginOffset><EndOffset>1380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimseyi inandıramadım</Text><BeginOffset>1388</BeginOffset><EndOffset>1409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu okulda herkese anlattım, ancak kimseyi inandıramadım</Text><BeginOffset>1352</BeginOffset><EndOffset>1409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin aslını, dedem öldükten sonra komşumuzdan öğrendim</Text><BeginOffset>1411</BeginOffset><EndOffset>1465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>sonra</Text><BeginOffset>1439</BeginOffset><EndOffset>1444</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşumuzdan öğrendim</Text><BeginOffset>1445</BeginOffset><EndOffset>1465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşin aslını, dedem öldükten</Text><BeginOffset>1411</BeginOffset><EndOffset>1438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşin aslını, dedem öldükten sonra komşumuzdan öğrendim</Text><BeginOffset>1411</BeginOffset><EndOffset>1465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem o kış kasabadaki ziraatçıya üç kez gitmiş</Text><BeginOffset>1467</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dedem o kış kasabadaki ziraatçıya üç kez gitmiş</Text><BeginOffset>1467</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuru dalları kimseye görünmeden budamış ve köklere çuval çuval gübre taşımış</Text><BeginOffset>1516</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>görünmeden</Text><BeginOffset>1537</BeginOffset><EndOffset>1547</EndOffset></Span></Conn>
    <Arg1><Span><Text>budamış</Text><BeginOffset>1548</BeginOffset><EndOffset>1555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuru dalları kimseye görünmeden</Text><BeginOffset>1516</BeginOffset><EndOffset>1547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>1556</BeginOffset><EndOffset>1558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuru dalları kimseye görünmeden budamış</Text><BeginOffset>1516</BeginOffset><EndOffset>1555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>köklere çuval çuval gübre taşımış</Text><BeginOffset>1559</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Yani</Text><BeginOffset>1594</BeginOffset><EndOffset>1598</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedem o kış kasabadaki ziraatçıya üç kez gitmiş. Kuru dalları kimseye görünmeden budamış ve köklere çuval çuval gübre taşımış</Text><BeginOffset>1467</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mucizeyi ağacın baş düşmanı yaratmış</Text><BeginOffset>1599</BeginOffset><EndOffset>1635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yani mucizeyi ağacın baş düşmanı yaratmış</Text><BeginOffset>1594</BeginOffset><EndOffset>1635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem her şeyi fark etmesine rağmen ona tek kelime söylememiş</Text><BeginOffset>1637</BeginOffset><EndOffset>1702</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>rağmen</Text><BeginOffset>1670</BeginOffset><EndOffset>1676</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona tek kelime söylememiş</Text><BeginOffset>1677</BeginOffset><EndOffset>1702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anneannem her şeyi fark etmesine</Text><BeginOffset>1637</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Yalnızca</Text><BeginOffset>1704</BeginOffset><EndOffset>1712</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona tek kelime söylememiş</Text><BeginOffset>1677</BeginOffset><EndOffset>1702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baltayı saklamaktan vazgeçmiş</Text><BeginOffset>1713</BeginOffset><EndOffset>1742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnızca baltayı saklamaktan vazgeçmiş</Text><BeginOffset>1704</BeginOffset><EndOffset>1742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ayvaların hiçbirini çiğ yememiştik</Text><BeginOffset>1744</BeginOffset><EndOffset>1780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>O ayvaların hiçbirini çiğ yememiştik</Text><BeginOffset>1744</BeginOffset><EndOffset>1780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem yarısından reçel kaynatmış, kalanını ise dolabın üstüne dizmişti</Text><BeginOffset>1782</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>ise</Text><BeginOffset>1825</BeginOffset><EndOffset>1828</EndOffset></Span></Conn>
    <Arg1><Span><Text>Annem yarısından reçel kaynatmış</Text><BeginOffset>1782</BeginOffset><EndOffset>1814</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalanını</Text><BeginOffset>1816</BeginOffset><EndOffset>1824</EndOffset></Span><Span><Text>dolabın üstüne dizmişti</Text><BeginOffset>1829</BeginOffset><EndOffset>1852</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>kalanını ise dolabın üstüne dizmişti</Text><BeginOffset>1816</BeginOffset><EndOffset>1852</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Odam bahara kadar köy kokmuştu</Text><BeginOffset>1854</BeginOffset><EndOffset>1884</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Odam bahara kadar köy kokmuştu</Text><BeginOffset>1854</BeginOffset><EndOffset>1884</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün pazarda daha irilerini bulabiliyorum, ama hiçbiri öyle kokmuyor</Text><BeginOffset>1886</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Progressive" Aspect2="Progressive" Modality1="Ability" Person1="1sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>ama</Text><BeginOffset>1930</BeginOffset><EndOffset>1933</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bugün pazarda daha irilerini bulabiliyorum</Text><BeginOffset>1886</BeginOffset><EndOffset>1928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri öyle kokmuyor</Text><BeginOffset>1934</BeginOffset><EndOffset>1955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>ama hiçbiri öyle kokmuyor</Text><BeginOffset>1930</BeginOffset><EndOffset>1955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya ayvalar değişti ya da ben yaşlandım</Text><BeginOffset>1957</BeginOffset><EndOffset>1995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Disjunction" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Ya</Text><BeginOffset>1957</BeginOffset><EndOffset>1959</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1976</BeginOffset><EndOffset>1981</EndOffset></Span></Conn>
    <Arg1><Span><Text>ayvalar değişti</Text><BeginOffset>1960</BeginOffset><EndOffset>1975</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben yaşlandım</Text><BeginOffset>1982</BeginOffset><EndOffset>1995</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Aslında</Text><BeginOffset>1997</BeginOffset><EndOffset>2004</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya da ben yaşlandım</Text><BeginOffset>1976</BeginOffset><EndOffset>1995</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllar içinde iyice dedeme benzedim</Text><BeginOffset>2005</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Present" Aspect1="Perfective" Aspect2="Habitual" Modality2="Ability" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2042</BeginOffset><EndOffset>2049</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aslında yıllar içinde iyice dedeme benzedim</Text><BeginOffset>1997</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben de sevgimi söyleyemem</Text><BeginOffset>2050</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Örneğin ben de sevgimi söyleyemem</Text><BeginOffset>2042</BeginOffset><EndOffset>2075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse görmesin diye iyiliklerimi sabahın köründe yaparım</Text><BeginOffset>2077</BeginOffset><EndOffset>2133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>diye</Text><BeginOffset>2092</BeginOffset><EndOffset>2096</EndOffset></Span></Conn>
    <Arg1><Span><Text>iyiliklerimi sabahın köründe yaparım</Text><BeginOffset>2097</BeginOffset><EndOffset>2133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimse görmesin</Text><BeginOffset>2077</BeginOffset><EndOffset>2091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Örneğin ben de sevgimi söyleyemem, kimse görmesin diye iyiliklerimi sabahın köründe yaparım</Text><BeginOffset>2042</BeginOffset><EndOffset>2133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karım bu huyumu iyi bilir, dolayısıyla bana hiç teşekkür etmez</Text><BeginOffset>2135</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Habitual" Aspect2="Habitual" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>2162</BeginOffset><EndOffset>2173</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karım bu huyumu iyi bilir</Text><BeginOffset>2135</BeginOffset><EndOffset>2160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana hiç teşekkür etmez</Text><BeginOffset>2174</BeginOffset><EndOffset>2197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Karım bu huyumu iyi bilir, dolayısıyla bana hiç teşekkür etmez</Text><BeginOffset>2135</BeginOffset><EndOffset>2197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ev şimdi boş, ama ağaç hâlâ ayakta</Text><BeginOffset>2199</BeginOffset><EndOffset>2233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Nominal" Pred2="Nominal" Tense1="Present" Tense2="Present" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ama</Text><BeginOffset>2213</BeginOffset><EndOffset>2216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ev şimdi boş</Text><BeginOffset>2199</BeginOffset><EndOffset>2211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ağaç hâlâ ayakta</Text><BeginOffset>2217</BeginOffset><EndOffset>2233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ama ağaç hâlâ ayakta</Text><BeginOffset>2213</BeginOffset><EndOffset>2233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şubat köye gidiyor ve dallarını buduyorum</Text><BeginOffset>2235</BeginOffset><EndOffset>2280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Progressive" Aspect2="Progressive" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>ve</Text><BeginOffset>2258</BeginOffset><EndOffset>2260</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her şubat köye gidiyor</Text><BeginOffset>2235</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dallarını buduyorum</Text><BeginOffset>2261</BeginOffset><EndOffset>2280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Her şubat köye gidiyor ve dallarını buduyorum</Text><BeginOffset>2235</BeginOffset><EndOffset>2280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu yıl kızımı da götüreceğim</Text><BeginOffset>2282</BeginOffset><EndOffset>2310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu yıl kızımı da götüreceğim</Text><BeginOffset>2282</BeginOffset><EndOffset>2310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava güzel olursa ona aşı yapmayı öğreteceğim</Text><BeginOffset>2312</BeginOffset><EndOffset>2357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>olursa</Text><BeginOffset>2323</BeginOffset><EndOffset>2329</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona aşı yapmayı öğreteceğim</Text><BeginOffset>2330</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hava güzel olursa</Text><BeginOffset>2312</BeginOffset><EndOffset>2329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Future" Tense2="Future" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Ardından</Text><BeginOffset>2359</BeginOffset><EndOffset>2367</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona aşı yapmayı öğreteceğim</Text><BeginOffset>2330</BeginOffset><EndOffset>2357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eline baltayı vereceğim</Text><BeginOffset>2368</BeginOffset><EndOffset>2391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Future" Tense2="Present" Aspect2="Progressive" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2393</BeginOffset><EndOffset>2398</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ardından eline baltayı vereceğim</Text><BeginOffset>2359</BeginOffset><EndOffset>2391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangisinin işe yaradığını hâlâ bilmiyorum</Text><BeginOffset>2399</BeginOffset><EndOffset>2440</EndOffset></Span></Arg2>
  </Relation>
</Document>
