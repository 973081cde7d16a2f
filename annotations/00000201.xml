<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>göstererek</Text><BeginOffset>46</BeginOffset><EndOffset>56</EndOffset></Span></Conn>
    <Arg1><Span><Text>başlamak istiyorum</Text><BeginOffset>57</BeginOffset><EndOffset>75</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size bir eldiven göstererek</Text><BeginOffset>29</BeginOffset><EndOffset>56</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size bir eldiven göstererek başlamak istiyorum</Text><BeginOffset>29</BeginOffset><EndOffset>75</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kırmızı, yün, sol el</Text><BeginOffset>77</BeginOffset><EndOffset>97</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırmızı, yün, sol el</Text><BeginOffset>77</BeginOffset><EndOffset>97</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakından bakarsanız başparmağının yeşil bir iplikle onarıldığını göreceksiniz</Text><BeginOffset>99</BeginOffset><EndOffset>176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>bakarsanız</Text><BeginOffset>108</BeginOffset><EndOffset>118</EndOffset></Span></Conn>
    <Arg1><Span><Text>başparmağının yeşil bir iplikle onarıldığını göreceksiniz</Text><BeginOffset>119</BeginOffset><EndOffset>176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yakından bakarsanız</Text><BeginOffset>99</BeginOffset><EndOffset>118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Yakından bakarsanız başparmağının yeşil bir iplikle onarıldığını göreceksiniz</Text><BeginOffset>99</BeginOffset><EndOffset>176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birisi bir akşam oturmuş ve bu küçük deliğe yarım saatini vermiş</Text><BeginOffset>178</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>203</BeginOffset><EndOffset>205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi bir akşam oturmuş</Text><BeginOffset>178</BeginOffset><EndOffset>202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu küçük deliğe yarım saatini vermiş</Text><BeginOffset>206</BeginOffset><EndOffset>242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Sonra da</Text><BeginOffset>244</BeginOffset><EndOffset>252</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birisi bir akşam oturmuş ve bu küçük deliğe yarım saatini vermiş</Text><BeginOffset>178</BeginOffset><EndOffset>242</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu 14 numaralı tramvayda unutmuş</Text><BeginOffset>253</BeginOffset><EndOffset>286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra da onu 14 numaralı tramvayda unutmuş</Text><BeginOffset>244</BeginOffset><EndOffset>286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir fotoğrafçıyım ve son altı yılımı bir tren garının bodrumunda geçirdim</Text><BeginOffset>288</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Nominal" Pred2="Verbal" Tense1="Present" Tense2="Past" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>310</BeginOffset><EndOffset>312</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir fotoğrafçıyım</Text><BeginOffset>288</BeginOffset><EndOffset>309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son altı yılımı bir tren garının bodrumunda geçirdim</Text><BeginOffset>313</BeginOffset><EndOffset>365</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve son altı yılımı bir tren garının bodrumunda geçirdim</Text><BeginOffset>310</BeginOffset><EndOffset>365</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu planlamamıştım</Text><BeginOffset>367</BeginOffset><EndOffset>386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Aslında</Text><BeginOffset>388</BeginOffset><EndOffset>395</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu planlamamıştım</Text><BeginOffset>367</BeginOffset><EndOffset>386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oraya sadece kendi çantamı aramak için inmiştim</Text><BeginOffset>396</BeginOffset><EndOffset>443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>430</BeginOffset><EndOffset>434</EndOffset></Span></Conn>
    <Arg1><Span><Text>inmiştim</Text><BeginOffset>435</BeginOffset><EndOffset>443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aslında oraya sadece kendi çantamı aramak</Text><BeginOffset>388</BeginOffset><EndOffset>429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Aslında oraya sadece kendi çantamı aramak için inmiştim</Text><BeginOffset>388</BeginOffset><EndOffset>443</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görevli kapıyı açtığında, tavana kadar uzanan raflarla karşılaştım</Text><BeginOffset>445</BeginOffset><EndOffset>511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>açtığında</Text><BeginOffset>460</BeginOffset><EndOffset>469</EndOffset></Span></Conn>
    <Arg1><Span><Text>tavana kadar uzanan raflarla karşılaştım</Text><BeginOffset>471</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Görevli kapıyı açtığında</Text><BeginOffset>445</BeginOffset><EndOffset>469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Görevli kapıyı açtığında, tavana kadar uzanan raflarla karşılaştım</Text><BeginOffset>445</BeginOffset><EndOffset>511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şemsiyeler, bastonlar, takma dişler ve bir adet gelinlik</Text><BeginOffset>513</BeginOffset><EndOffset>569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Şemsiyeler, bastonlar, takma dişler ve bir adet gelinlik</Text><BeginOffset>513</BeginOffset><EndOffset>569</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantam orada değildi</Text><BeginOffset>571</BeginOffset><EndOffset>591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Nominal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Perfective" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Ama</Text><BeginOffset>593</BeginOffset><EndOffset>596</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çantam orada değildi</Text><BeginOffset>571</BeginOffset><EndOffset>591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ertesi sabah makinemle geri geldim ve dedim ki, "Bir köşede durabilir miyim</Text><BeginOffset>597</BeginOffset><EndOffset>672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>632</BeginOffset><EndOffset>634</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama ertesi sabah makinemle geri geldim</Text><BeginOffset>593</BeginOffset><EndOffset>631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedim ki, "Bir köşede durabilir miyim</Text><BeginOffset>635</BeginOffset><EndOffset>672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama ertesi sabah makinemle geri geldim ve dedim ki, "Bir köşede durabilir miyim</Text><BeginOffset>593</BeginOffset><EndOffset>672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurallarım basitti</Text><BeginOffset>675</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kurallarım basitti</Text><BeginOffset>675</BeginOffset><EndOffset>693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her nesneyi aynı gri kartonun üzerine koyuyor ve hiçbir şeyini düzeltmeden çekiyordum</Text><BeginOffset>695</BeginOffset><EndOffset>780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="True">
    <Conn><Span><Text>ve</Text><BeginOffset>741</BeginOffset><EndOffset>743</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her nesneyi aynı gri kartonun üzerine koyuyor</Text><BeginOffset>695</BeginOffset><EndOffset>740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir şeyini düzeltmeden çekiyordum</Text><BeginOffset>744</BeginOffset><EndOffset>780</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>düzeltmeden</Text><BeginOffset>758</BeginOffset><EndOffset>769</EndOffset></Span></Conn>
    <Arg1><Span><Text>çekiyordum</Text><BeginOffset>770</BeginOffset><EndOffset>780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve hiçbir şeyini düzeltmeden</Text><BeginOffset>741</BeginOffset><EndOffset>769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve hiçbir şeyini düzeltmeden çekiyordum</Text><BeginOffset>741</BeginOffset><EndOffset>780</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kirliyse kirli kalıyordu</Text><BeginOffset>782</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>Kirliyse</Text><BeginOffset>782</BeginOffset><EndOffset>790</EndOffset></Span></Conn>
    <Arg1><Span><Text>kirli kalıyordu</Text><BeginOffset>791</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kirliyse</Text><BeginOffset>782</BeginOffset><EndOffset>790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kirliyse kirli kalıyordu</Text><BeginOffset>782</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Flaş kullanmak yerine kaldırım hizasındaki küçük pencereden gelen ışığı bekliyordum</Text><BeginOffset>808</BeginOffset><EndOffset>891</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>yerine</Text><BeginOffset>823</BeginOffset><EndOffset>829</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaldırım hizasındaki küçük pencereden gelen ışığı bekliyordum</Text><BeginOffset>830</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Flaş kullanmak</Text><BeginOffset>808</BeginOffset><EndOffset>822</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Flaş kullanmak yerine kaldırım hizasındaki küçük pencereden gelen ışığı bekliyordum</Text><BeginOffset>808</BeginOffset><EndOffset>891</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ışık günde yalnızca kırk dakika sürüyor</Text><BeginOffset>893</BeginOffset><EndOffset>934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>936</BeginOffset><EndOffset>945</EndOffset></Span></Conn>
    <Arg1><Span><Text>O ışık günde yalnızca kırk dakika sürüyor</Text><BeginOffset>893</BeginOffset><EndOffset>934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çok yavaş ilerledim</Text><BeginOffset>946</BeginOffset><EndOffset>965</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden çok yavaş ilerledim</Text><BeginOffset>936</BeginOffset><EndOffset>965</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk yılın sonunda elimde ancak üç yüz kare vardı</Text><BeginOffset>967</BeginOffset><EndOffset>1015</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk yılın sonunda elimde ancak üç yüz kare vardı</Text><BeginOffset>967</BeginOffset><EndOffset>1015</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki insanlar en çok ne kaybediyor</Text><BeginOffset>1017</BeginOffset><EndOffset>1051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1038</BeginOffset><EndOffset>1040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahmin ettiğiniz gibi, listenin başında telefonlar var</Text><BeginOffset>1053</BeginOffset><EndOffset>1107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki insanlar en çok ne kaybediyor</Text><BeginOffset>1017</BeginOffset><EndOffset>1051</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>gibi</Text><BeginOffset>1070</BeginOffset><EndOffset>1074</EndOffset></Span></Conn>
    <Arg1><Span><Text>listenin başında telefonlar var</Text><BeginOffset>1076</BeginOffset><EndOffset>1107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahmin ettiğiniz</Text><BeginOffset>1053</BeginOffset><EndOffset>1069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Nominal" Pred2="Verbal" Tense1="Present" Tense2="Past" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1109</BeginOffset><EndOffset>1114</EndOffset></Span></Conn>
    <Arg1><Span><Text>listenin başında telefonlar var</Text><BeginOffset>1076</BeginOffset><EndOffset>1107</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonlar beni hiç ilgilendirmedi</Text><BeginOffset>1115</BeginOffset><EndOffset>1149</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Present" Aspect1="Perfective" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Negative" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1151</BeginOffset><EndOffset>1156</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fakat telefonlar beni hiç ilgilendirmedi</Text><BeginOffset>1109</BeginOffset><EndOffset>1149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi birbirine benziyor ve sahipleri iki saat içinde kapıda beliriyor</Text><BeginOffset>1157</BeginOffset><EndOffset>1227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Progressive" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>1182</BeginOffset><EndOffset>1184</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü hepsi birbirine benziyor</Text><BeginOffset>1151</BeginOffset><EndOffset>1181</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahipleri iki saat içinde kapıda beliriyor</Text><BeginOffset>1185</BeginOffset><EndOffset>1227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Fakat telefonlar beni hiç ilgilendirmedi</Text><BeginOffset>1109</BeginOffset><EndOffset>1149</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni ilgilendiren, kimsenin gelip sormadığı şeylerdi</Text><BeginOffset>1229</BeginOffset><EndOffset>1281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>gelip</Text><BeginOffset>1257</BeginOffset><EndOffset>1262</EndOffset></Span></Conn>
    <Arg1><Span><Text>sormadığı şeylerdi</Text><BeginOffset>1263</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelip</Text><BeginOffset>1257</BeginOffset><EndOffset>1262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Nominal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1283</BeginOffset><EndOffset>1289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beni ilgilendiren, kimsenin gelip sormadığı şeylerdi</Text><BeginOffset>1229</BeginOffset><EndOffset>1281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu defteri dört ay boyunca kimse aramadı</Text><BeginOffset>1290</BeginOffset><EndOffset>1330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mesela şu defteri dört ay boyunca kimse aramadı</Text><BeginOffset>1283</BeginOffset><EndOffset>1330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde bir adam, karısının sevdiği yemekleri nasıl yapacağını not etmiş</Text><BeginOffset>1332</BeginOffset><EndOffset>1403</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>İçinde bir adam, karısının sevdiği yemekleri nasıl yapacağını not etmiş</Text><BeginOffset>1332</BeginOffset><EndOffset>1403</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir sayfada şöyle yazıyor: "Yine tuzlu oldu, bir şey demedi</Text><BeginOffset>1405</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir sayfada şöyle yazıyor: "Yine tuzlu oldu, bir şey demedi</Text><BeginOffset>1405</BeginOffset><EndOffset>1464</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size odanın gerçek sahibinden de biraz bahsetmeliyim</Text><BeginOffset>1480</BeginOffset><EndOffset>1532</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Size odanın gerçek sahibinden de biraz bahsetmeliyim</Text><BeginOffset>1480</BeginOffset><EndOffset>1532</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Bay Novak</Text><BeginOffset>1534</BeginOffset><EndOffset>1547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Bay Novak</Text><BeginOffset>1534</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi sekiz yıldır aynı tezgâhın arkasında, aynı kahverengi hırkayla oturuyor</Text><BeginOffset>1549</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yirmi sekiz yıldır aynı tezgâhın arkasında, aynı kahverengi hırkayla oturuyor</Text><BeginOffset>1549</BeginOffset><EndOffset>1626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayatımda tanıdığım en iyi gözlemci o</Text><BeginOffset>1628</BeginOffset><EndOffset>1665</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hayatımda tanıdığım en iyi gözlemci o</Text><BeginOffset>1628</BeginOffset><EndOffset>1665</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir şemsiyenin sapındaki çiziklerden sahibinin yüzük taktığını, bir kitabın kabarmış sayfalarından küvette okunduğunu size söyleyebilir</Text><BeginOffset>1667</BeginOffset><EndOffset>1802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bir şemsiyenin sapındaki çiziklerden sahibinin yüzük taktığını, bir kitabın kabarmış sayfalarından küvette okunduğunu size söyleyebilir</Text><BeginOffset>1667</BeginOffset><EndOffset>1802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şehrin takvimini o raflardan takip ediyor</Text><BeginOffset>1804</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Şehrin takvimini o raflardan takip ediyor</Text><BeginOffset>1804</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eylül, beslenme çantalarının ayı</Text><BeginOffset>1847</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Eylül, beslenme çantalarının ayı</Text><BeginOffset>1847</BeginOffset><EndOffset>1879</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ocak ayının ilk haftası, paketi bile açılmamış hediyelerle dolu</Text><BeginOffset>1881</BeginOffset><EndOffset>1944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ocak ayının ilk haftası, paketi bile açılmamış hediyelerle dolu</Text><BeginOffset>1881</BeginOffset><EndOffset>1944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben sanat okulunda dört yıl boyunca kompozisyon, ışık ve renk kuramı okumuştum</Text><BeginOffset>1946</BeginOffset><EndOffset>2024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben sanat okulunda dört yıl boyunca kompozisyon, ışık ve renk kuramı okumuştum</Text><BeginOffset>1946</BeginOffset><EndOffset>2024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir nesnenin başından geçenleri merak etmeyi bana orada kimse öğretmemişti</Text><BeginOffset>2026</BeginOffset><EndOffset>2100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir nesnenin başından geçenleri merak etmeyi bana orada kimse öğretmemişti</Text><BeginOffset>2026</BeginOffset><EndOffset>2100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu onun bende bulunan tek portresi</Text><BeginOffset>2102</BeginOffset><EndOffset>2136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu onun bende bulunan tek portresi</Text><BeginOffset>2102</BeginOffset><EndOffset>2136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evet, sadece dirseği görünüyor</Text><BeginOffset>2138</BeginOffset><EndOffset>2168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evet, sadece dirseği görünüyor</Text><BeginOffset>2138</BeginOffset><EndOffset>2168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fotoğrafının çekilmesinden nefret eder</Text><BeginOffset>2170</BeginOffset><EndOffset>2208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Fotoğrafının çekilmesinden nefret eder</Text><BeginOffset>2170</BeginOffset><EndOffset>2208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üçüncü yıl fotoğrafları garın bekleme salonuna astık</Text><BeginOffset>2210</BeginOffset><EndOffset>2262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Üçüncü yıl fotoğrafları garın bekleme salonuna astık</Text><BeginOffset>2210</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir galeri istemedim; onları kaybedenlerin her gün geçtiği yerde olmalarını istedim</Text><BeginOffset>2264</BeginOffset><EndOffset>2347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bir galeri istemedim</Text><BeginOffset>2264</BeginOffset><EndOffset>2284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onları kaybedenlerin her gün geçtiği yerde olmalarını istedim</Text><BeginOffset>2286</BeginOffset><EndOffset>2347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1pl" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Ve</Text><BeginOffset>2349</BeginOffset><EndOffset>2351</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üçüncü yıl fotoğrafları garın bekleme salonuna astık</Text><BeginOffset>2210</BeginOffset><EndOffset>2262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir sabah, ben çerçeveleri silerken, yaşlı bir kadın şu fotoğrafın önünde durdu</Text><BeginOffset>2352</BeginOffset><EndOffset>2431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>silerken</Text><BeginOffset>2379</BeginOffset><EndOffset>2387</EndOffset></Span></Conn>
    <Arg1><Span><Text>yaşlı bir kadın şu fotoğrafın önünde durdu</Text><BeginOffset>2389</BeginOffset><EndOffset>2431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ve bir sabah, ben çerçeveleri silerken</Text><BeginOffset>2349</BeginOffset><EndOffset>2387</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ve bir sabah, ben çerçeveleri silerken, yaşlı bir kadın şu fotoğrafın önünde durdu</Text><BeginOffset>2349</BeginOffset><EndOffset>2431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gördüğünüz şey sıradan bir termos</Text><BeginOffset>2433</BeginOffset><EndOffset>2466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Gördüğünüz şey sıradan bir termos</Text><BeginOffset>2433</BeginOffset><EndOffset>2466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kadın o kadar uzun süre baktı ki trenini kaçırdı</Text><BeginOffset>2468</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ki</Text><BeginOffset>2498</BeginOffset><EndOffset>2500</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kadın o kadar uzun süre baktı</Text><BeginOffset>2468</BeginOffset><EndOffset>2497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>trenini kaçırdı</Text><BeginOffset>2501</BeginOffset><EndOffset>2516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kadın o kadar uzun süre baktı ki trenini kaçırdı</Text><BeginOffset>2468</BeginOffset><EndOffset>2516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına gidip termosun onun olup olmadığını sordum</Text><BeginOffset>2518</BeginOffset><EndOffset>2567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>gidip</Text><BeginOffset>2525</BeginOffset><EndOffset>2530</EndOffset></Span></Conn>
    <Arg1><Span><Text>termosun onun olup olmadığını sordum</Text><BeginOffset>2531</BeginOffset><EndOffset>2567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanına gidip</Text><BeginOffset>2518</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yanına gidip termosun onun olup olmadığını sordum</Text><BeginOffset>2518</BeginOffset><EndOffset>2567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayır," dedi</Text><BeginOffset>2570</BeginOffset><EndOffset>2582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Nominal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Ama</Text><BeginOffset>2585</BeginOffset><EndOffset>2588</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayır</Text><BeginOffset>2570</BeginOffset><EndOffset>2575</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babamda aynısından vardı ve ben bunu elli yıldır</Text><BeginOffset>2589</BeginOffset><EndOffset>2637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Nominal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect2="Perfective" Person1="3sg" Person2="1sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>2614</BeginOffset><EndOffset>2616</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama babamda aynısından vardı</Text><BeginOffset>2585</BeginOffset><EndOffset>2613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bunu elli yıldır hatırlamamıştım</Text><BeginOffset>2617</BeginOffset><EndOffset>2653</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Ama babamda aynısından vardı ve ben bunu elli yıldır hatırlamamıştım</Text><BeginOffset>2585</BeginOffset><EndOffset>2653</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ana kadar bir arşiv yaptığımı sanıyordum</Text><BeginOffset>2656</BeginOffset><EndOffset>2698</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="1sg" Person2="3pl" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Oysa</Text><BeginOffset>2700</BeginOffset><EndOffset>2704</EndOffset></Span></Conn>
    <Arg1><Span><Text>O ana kadar bir arşiv yaptığımı sanıyordum</Text><BeginOffset>2656</BeginOffset><EndOffset>2698</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar bu resimlere bilgi edinmek için bakmıyorlardı</Text><BeginOffset>2705</BeginOffset><EndOffset>2759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>için</Text><BeginOffset>2741</BeginOffset><EndOffset>2745</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakmıyorlardı</Text><BeginOffset>2746</BeginOffset><EndOffset>2759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu resimlere bilgi edinmek</Text><BeginOffset>2714</BeginOffset><EndOffset>2740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="aksine">
    <Conn/>
    <Arg1><Span><Text>Oysa insanlar bu resimlere bilgi edinmek için bakmıyorlardı</Text><BeginOffset>2700</BeginOffset><EndOffset>2759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendi kaybettiklerini arıyorlardı</Text><BeginOffset>2761</BeginOffset><EndOffset>2794</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kendi kaybettiklerini arıyorlardı</Text><BeginOffset>2761</BeginOffset><EndOffset>2794</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Salona bir kutu ve boş kartlar bıraktık</Text><BeginOffset>2796</BeginOffset><EndOffset>2835</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="True" trans="Retain" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Perfective" Aspect2="Perfective" Person1="1pl" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>iki ay sonra</Text><BeginOffset>2837</BeginOffset><EndOffset>2849</EndOffset></Span></Conn>
    <Arg1><Span><Text>Salona bir kutu ve boş kartlar bıraktık</Text><BeginOffset>2796</BeginOffset><EndOffset>2835</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kutudan dört bin kart çıktı</Text><BeginOffset>2850</BeginOffset><EndOffset>2877</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>iki ay sonra kutudan dört bin kart çıktı</Text><BeginOffset>2837</BeginOffset><EndOffset>2877</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazıları bir oyuncağı anlatıyordu, bazıları ise bir ülkeyi</Text><BeginOffset>2879</BeginOffset><EndOffset>2937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>ise</Text><BeginOffset>2923</BeginOffset><EndOffset>2926</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları bir oyuncağı anlatıyordu</Text><BeginOffset>2879</BeginOffset><EndOffset>2912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazıları</Text><BeginOffset>2914</BeginOffset><EndOffset>2922</EndOffset></Span><Span><Text>bir ülkeyi</Text><BeginOffset>2927</BeginOffset><EndOffset>2937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Past" Tense2="Past" Aspect1="Progressive" Aspect2="Perfective" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Hatta</Text><BeginOffset>2939</BeginOffset><EndOffset>2944</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazıları bir oyuncağı anlatıyordu, bazıları ise bir ülkeyi</Text><BeginOffset>2879</BeginOffset><EndOffset>2937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birisi sadece "Saçlarım" yazmıştı</Text><BeginOffset>2945</BeginOffset><EndOffset>2978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hatta birisi sadece "Saçlarım" yazmıştı</Text><BeginOffset>2939</BeginOffset><EndOffset>2978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, işin üzücü bir tarafı var</Text><BeginOffset>2993</BeginOffset><EndOffset>3025</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi, işin üzücü bir tarafı var</Text><BeginOffset>2993</BeginOffset><EndOffset>3025</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yönetmeliğe göre bir eşya altı ay içinde alınmazsa ya satılıyor ya da çöpe gidiyor</Text><BeginOffset>3027</BeginOffset><EndOffset>3109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>alınmazsa</Text><BeginOffset>3068</BeginOffset><EndOffset>3077</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya satılıyor ya da çöpe gidiyor</Text><BeginOffset>3078</BeginOffset><EndOffset>3109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı ay içinde alınmazsa</Text><BeginOffset>3053</BeginOffset><EndOffset>3077</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Progressive" Aspect2="Progressive" Person1="3sg" Person2="3sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ya</Text><BeginOffset>3078</BeginOffset><EndOffset>3080</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>3091</BeginOffset><EndOffset>3096</EndOffset></Span></Conn>
    <Arg1><Span><Text>satılıyor</Text><BeginOffset>3081</BeginOffset><EndOffset>3090</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çöpe gidiyor</Text><BeginOffset>3097</BeginOffset><EndOffset>3109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="EXPLICIT" TensedClause="True" trans="Smooth-Shift" Pred1="Verbal" Pred2="Nominal" Tense1="Present" Tense2="Present" Aspect1="Progressive" Person1="3sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Negative" SuspendedAffixation="False">
    <Conn><Span><Text>Yani</Text><BeginOffset>3111</BeginOffset><EndOffset>3115</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yönetmeliğe göre bir eşya altı ay içinde alınmazsa ya satılıyor ya da çöpe gidiyor</Text><BeginOffset>3027</BeginOffset><EndOffset>3109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün gördüğünüz nesnelerin neredeyse hiçbiri artık yok</Text><BeginOffset>3116</BeginOffset><EndOffset>3171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Yani bugün gördüğünüz nesnelerin neredeyse hiçbiri artık yok</Text><BeginOffset>3111</BeginOffset><EndOffset>3171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben onlara dikkatle bakan son kişiydim</Text><BeginOffset>3173</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben onlara dikkatle bakan son kişiydim</Text><BeginOffset>3173</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu fark ettikten sonra daha da yavaş çalışmaya başladım</Text><BeginOffset>3213</BeginOffset><EndOffset>3270</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>sonra</Text><BeginOffset>3232</BeginOffset><EndOffset>3237</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha da yavaş çalışmaya başladım</Text><BeginOffset>3238</BeginOffset><EndOffset>3270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu fark ettikten</Text><BeginOffset>3213</BeginOffset><EndOffset>3231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bunu fark ettikten sonra daha da yavaş çalışmaya başladım</Text><BeginOffset>3213</BeginOffset><EndOffset>3270</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deklanşöre basmadan önce her birini elimde biraz çeviriyorum ve en çok neresinin aşındığını bulmaya çalışıyorum</Text><BeginOffset>3272</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>önce</Text><BeginOffset>3292</BeginOffset><EndOffset>3296</EndOffset></Span></Conn>
    <Arg1><Span><Text>her birini elimde biraz çeviriyorum ve en çok neresinin aşındığını bulmaya çalışıyorum</Text><BeginOffset>3297</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Deklanşöre basmadan</Text><BeginOffset>3272</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT" TensedClause="True" trans="Continue" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Present" Aspect1="Progressive" Aspect2="Progressive" Person1="1sg" Person2="1sg" SameSubject="True" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>ve</Text><BeginOffset>3333</BeginOffset><EndOffset>3335</EndOffset></Span></Conn>
    <Arg1><Span><Text>her birini elimde biraz çeviriyorum</Text><BeginOffset>3297</BeginOffset><EndOffset>3332</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en çok neresinin aşındığını bulmaya çalışıyorum</Text><BeginOffset>3336</BeginOffset><EndOffset>3383</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT" TensedClause="True" trans="Rough-Shift" Pred1="Verbal" Pred2="Verbal" Tense1="Present" Tense2="Past" Aspect1="Progressive" Aspect2="Progressive" Person1="1sg" Person2="3sg" SameSubject="False" Polarity1="Positive" Polarity2="Positive" SuspendedAffixation="False">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>3385</BeginOffset><EndOffset>3390</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve en çok neresinin aşındığını bulmaya çalışıyorum</Text><BeginOffset>3333</BeginOffset><EndOffset>3383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sahibi onu tam oradan tutuyordu</Text><BeginOffset>3391</BeginOffset><EndOffset>3422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü sahibi onu tam oradan tutuyordu</Text><BeginOffset>3385</BeginOffset><EndOffset>3422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve döndüğünüzde ceplerinizi masaya boşaltın</Text><BeginOffset>3424</BeginOffset><EndOffset>3477</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>döndüğünüzde</Text><BeginOffset>3437</BeginOffset><EndOffset>3449</EndOffset></Span></Conn>
    <Arg1><Span><Text>ceplerinizi masaya boşaltın</Text><BeginOffset>3450</BeginOffset><EndOffset>3477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam eve döndüğünüzde</Text><BeginOffset>3424</BeginOffset><EndOffset>3449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bu akşam eve döndüğünüzde ceplerinizi masaya boşaltın</Text><BeginOffset>3424</BeginOffset><EndOffset>3477</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada duran şeylere, bir yabancıya aitmiş gibi bakın</Text><BeginOffset>3479</BeginOffset><EndOffset>3531</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Similarity" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>gibi</Text><BeginOffset>3521</BeginOffset><EndOffset>3525</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakın</Text><BeginOffset>3526</BeginOffset><EndOffset>3531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada duran şeylere, bir yabancıya aitmiş</Text><BeginOffset>3479</BeginOffset><EndOffset>3520</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="o zaman">
    <Conn/>
    <Arg1><Span><Text>Orada duran şeylere, bir yabancıya aitmiş gibi bakın</Text><BeginOffset>3479</BeginOffset><EndOffset>3531</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bahse girerim o yabancıyı seveceksiniz</Text><BeginOffset>3533</BeginOffset><EndOffset>3571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bahse girerim o yabancıyı seveceksiniz</Text><BeginOffset>3533</BeginOffset><EndOffset>3571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu arada, kırmızı eldiven hâlâ bende</Text><BeginOffset>3573</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bu arada, kırmızı eldiven hâlâ bende</Text><BeginOffset>3573</BeginOffset><EndOffset>3609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ teki sizdeyse, arada beni bulun</Text><BeginOffset>3611</BeginOffset><EndOffset>3646</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT" TensedClause="False">
    <Conn><Span><Text>sizdeyse</Text><BeginOffset>3620</BeginOffset><EndOffset>3628</EndOffset></Span></Conn>
    <Arg1><Span><Text>arada beni bulun</Text><BeginOffset>3630</BeginOffset><EndOffset>3646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ teki sizdeyse</Text><BeginOffset>3611</BeginOffset><EndOffset>3628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sağ teki sizdeyse, arada beni bulun</Text><BeginOffset>3611</BeginOffset><EndOffset>3646</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>3648</BeginOffset><EndOffset>3663</EndOffset></Span></Arg2>
  </Relation>
</Document>
