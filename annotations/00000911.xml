<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yıllardır metro tünelleri açan bir makineyi yönetiyorsunuz</Text><BeginOffset>24</BeginOffset><EndOffset>82</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç görmemiş birine onu nasıl anlatırsınız</Text><BeginOffset>84</BeginOffset><EndOffset>126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>108</BeginOffset><EndOffset>113</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani, dev bir solucan düşünün. Yüz metre uzunluğunda ve içinde bir mutfak bile var</Text><BeginOffset>128</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç görmemiş birine onu nasıl anlatırsınız</Text><BeginOffset>84</BeginOffset><EndOffset>126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani, dev bir solucan düşünün</Text><BeginOffset>128</BeginOffset><EndOffset>157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz metre uzunluğunda ve içinde bir mutfak bile var</Text><BeginOffset>159</BeginOffset><EndOffset>210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>181</BeginOffset><EndOffset>183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüz metre uzunluğunda</Text><BeginOffset>159</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde bir mutfak bile var</Text><BeginOffset>184</BeginOffset><EndOffset>210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yüz metre uzunluğunda ve içinde bir mutfak bile var</Text><BeginOffset>159</BeginOffset><EndOffset>210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ön taraftaki disk toprağı kazıyor, arkadaki kollar ise beton halkaları yerleştiriyor</Text><BeginOffset>212</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>263</BeginOffset><EndOffset>266</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ön taraftaki disk toprağı kazıyor</Text><BeginOffset>212</BeginOffset><EndOffset>245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkadaki kollar</Text><BeginOffset>247</BeginOffset><EndOffset>262</EndOffset></Span><Span><Text>beton halkaları yerleştiriyor</Text><BeginOffset>267</BeginOffset><EndOffset>296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>arkadaki kollar ise beton halkaları yerleştiriyor</Text><BeginOffset>247</BeginOffset><EndOffset>296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine o halkalara dayanarak kendini ileri itiyor</Text><BeginOffset>298</BeginOffset><EndOffset>347</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>dayanarak</Text><BeginOffset>317</BeginOffset><EndOffset>326</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendini ileri itiyor</Text><BeginOffset>327</BeginOffset><EndOffset>347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o halkalara dayanarak</Text><BeginOffset>305</BeginOffset><EndOffset>326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Makine o halkalara dayanarak kendini ileri itiyor</Text><BeginOffset>298</BeginOffset><EndOffset>347</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanların hayal ettiğinden çok daha yavaş bir iş bu</Text><BeginOffset>349</BeginOffset><EndOffset>401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İnsanların hayal ettiğinden çok daha yavaş bir iş bu</Text><BeginOffset>349</BeginOffset><EndOffset>401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günde on beş metre gidiyoruz, zemin iyiyse</Text><BeginOffset>403</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>iyiyse</Text><BeginOffset>439</BeginOffset><EndOffset>445</EndOffset></Span></Conn>
    <Arg1><Span><Text>Günde on beş metre gidiyoruz</Text><BeginOffset>403</BeginOffset><EndOffset>431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>zemin iyiyse</Text><BeginOffset>433</BeginOffset><EndOffset>445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>447</BeginOffset><EndOffset>449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Günde on beş metre gidiyoruz, zemin iyiyse</Text><BeginOffset>403</BeginOffset><EndOffset>445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geri vitesimiz yok</Text><BeginOffset>450</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ve geri vitesimiz yok</Text><BeginOffset>447</BeginOffset><EndOffset>468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tünel makineden daha dar ve tek çıkış öbür uçta</Text><BeginOffset>470</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>495</BeginOffset><EndOffset>497</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tünel makineden daha dar</Text><BeginOffset>470</BeginOffset><EndOffset>494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tek çıkış öbür uçta</Text><BeginOffset>498</BeginOffset><EndOffset>517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tünel makineden daha dar ve tek çıkış öbür uçta</Text><BeginOffset>470</BeginOffset><EndOffset>517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önünüzü görmeden yolu nasıl buluyorsunuz</Text><BeginOffset>519</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>görmeden</Text><BeginOffset>527</BeginOffset><EndOffset>535</EndOffset></Span></Conn>
    <Arg1><Span><Text>yolu nasıl buluyorsunuz</Text><BeginOffset>536</BeginOffset><EndOffset>559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önünüzü görmeden</Text><BeginOffset>519</BeginOffset><EndOffset>535</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>541</BeginOffset><EndOffset>546</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lazerler ve çok sabırlı haritacılar sayesinde</Text><BeginOffset>561</BeginOffset><EndOffset>606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önünüzü görmeden yolu nasıl buluyorsunuz</Text><BeginOffset>519</BeginOffset><EndOffset>559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Lazerler ve çok sabırlı haritacılar sayesinde</Text><BeginOffset>561</BeginOffset><EndOffset>606</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabinim penceresiz ve bir asansörden biraz büyük</Text><BeginOffset>608</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>627</BeginOffset><EndOffset>629</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kabinim penceresiz</Text><BeginOffset>608</BeginOffset><EndOffset>626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir asansörden biraz büyük</Text><BeginOffset>630</BeginOffset><EndOffset>656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kabinim penceresiz ve bir asansörden biraz büyük</Text><BeginOffset>608</BeginOffset><EndOffset>656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Önümde altı ekran duruyor</Text><BeginOffset>658</BeginOffset><EndOffset>683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Önümde altı ekran duruyor</Text><BeginOffset>658</BeginOffset><EndOffset>683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim işim basıncı izlemek ve küçük bir noktayı çemberin ortasında tutmak</Text><BeginOffset>685</BeginOffset><EndOffset>758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>712</BeginOffset><EndOffset>714</EndOffset></Span></Conn>
    <Arg1><Span><Text>basıncı izlemek</Text><BeginOffset>696</BeginOffset><EndOffset>711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küçük bir noktayı çemberin ortasında tutmak</Text><BeginOffset>715</BeginOffset><EndOffset>758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim işim basıncı izlemek ve küçük bir noktayı çemberin ortasında tutmak</Text><BeginOffset>685</BeginOffset><EndOffset>758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulağa bir bilgisayar oyunu gibi geliyor, böyle anlattığımda</Text><BeginOffset>760</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>anlattığımda</Text><BeginOffset>808</BeginOffset><EndOffset>820</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulağa bir bilgisayar oyunu gibi geliyor</Text><BeginOffset>760</BeginOffset><EndOffset>800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böyle anlattığımda</Text><BeginOffset>802</BeginOffset><EndOffset>820</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>822</BeginOffset><EndOffset>825</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kulağa bir bilgisayar oyunu gibi geliyor, böyle anlattığımda</Text><BeginOffset>760</BeginOffset><EndOffset>820</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bir oyunsa, tek bir canınız var</Text><BeginOffset>826</BeginOffset><EndOffset>860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>oyunsa</Text><BeginOffset>833</BeginOffset><EndOffset>839</EndOffset></Span></Conn>
    <Arg1><Span><Text>tek bir canınız var</Text><BeginOffset>841</BeginOffset><EndOffset>860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama bu bir oyunsa</Text><BeginOffset>822</BeginOffset><EndOffset>839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama bu bir oyunsa, tek bir canınız var</Text><BeginOffset>822</BeginOffset><EndOffset>860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yukarıdaki sokak kabarıyor, fazla bastırırsanız</Text><BeginOffset>862</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bastırırsanız</Text><BeginOffset>896</BeginOffset><EndOffset>909</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yukarıdaki sokak kabarıyor</Text><BeginOffset>862</BeginOffset><EndOffset>888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fazla bastırırsanız</Text><BeginOffset>890</BeginOffset><EndOffset>909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Yukarıdaki sokak kabarıyor, fazla bastırırsanız</Text><BeginOffset>862</BeginOffset><EndOffset>909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az bastırırsanız çöküyor</Text><BeginOffset>911</BeginOffset><EndOffset>935</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bastırırsanız</Text><BeginOffset>914</BeginOffset><EndOffset>927</EndOffset></Span></Conn>
    <Arg1><Span><Text>çöküyor</Text><BeginOffset>928</BeginOffset><EndOffset>935</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Az bastırırsanız</Text><BeginOffset>911</BeginOffset><EndOffset>927</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>937</BeginOffset><EndOffset>943</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim işim basıncı izlemek ve küçük bir noktayı çemberin ortasında tutmak</Text><BeginOffset>685</BeginOffset><EndOffset>758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıkan toprağı da sürekli takip ediyoruz</Text><BeginOffset>944</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ayrıca çıkan toprağı da sürekli takip ediyoruz</Text><BeginOffset>937</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çıraklarıma hep aynı şeyi söylerim: Ekranı bırak ve çamura dokun</Text><BeginOffset>985</BeginOffset><EndOffset>1049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1034</BeginOffset><EndOffset>1036</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekranı bırak</Text><BeginOffset>1021</BeginOffset><EndOffset>1033</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamura dokun</Text><BeginOffset>1037</BeginOffset><EndOffset>1049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ekranı bırak ve çamura dokun</Text><BeginOffset>1021</BeginOffset><EndOffset>1049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer çamur dünkünden ıslaksa ve içinde kum varsa, ileride su var demektir</Text><BeginOffset>1051</BeginOffset><EndOffset>1124</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ıslaksa</Text><BeginOffset>1072</BeginOffset><EndOffset>1079</EndOffset></Span></Conn>
    <Arg1><Span><Text>ileride su var demektir</Text><BeginOffset>1101</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer çamur dünkünden ıslaksa</Text><BeginOffset>1051</BeginOffset><EndOffset>1079</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1080</BeginOffset><EndOffset>1082</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer çamur dünkünden ıslaksa</Text><BeginOffset>1051</BeginOffset><EndOffset>1079</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinde kum varsa</Text><BeginOffset>1083</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>varsa</Text><BeginOffset>1094</BeginOffset><EndOffset>1099</EndOffset></Span></Conn>
    <Arg1><Span><Text>ileride su var demektir</Text><BeginOffset>1101</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer çamur dünkünden ıslaksa ve içinde kum varsa</Text><BeginOffset>1051</BeginOffset><EndOffset>1099</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer çamur dünkünden ıslaksa ve içinde kum varsa, ileride su var demektir</Text><BeginOffset>1051</BeginOffset><EndOffset>1124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En zor gününüz hangisiydi</Text><BeginOffset>1126</BeginOffset><EndOffset>1151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>hangisiydi</Text><BeginOffset>1141</BeginOffset><EndOffset>1151</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eski bir hastanenin altından geçtiğimiz gün</Text><BeginOffset>1153</BeginOffset><EndOffset>1196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En zor gününüz hangisiydi</Text><BeginOffset>1126</BeginOffset><EndOffset>1151</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eski bir hastanenin altından geçtiğimiz gün</Text><BeginOffset>1153</BeginOffset><EndOffset>1196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bina yüz yirmi yaşında ve temelinin planı kayıp</Text><BeginOffset>1198</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1221</BeginOffset><EndOffset>1223</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bina yüz yirmi yaşında</Text><BeginOffset>1198</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>temelinin planı kayıp</Text><BeginOffset>1224</BeginOffset><EndOffset>1245</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bina yüz yirmi yaşında ve temelinin planı kayıp</Text><BeginOffset>1198</BeginOffset><EndOffset>1245</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst katta ameliyatlar devam ediyordu, biz aşağıda kazarken</Text><BeginOffset>1247</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>kazarken</Text><BeginOffset>1297</BeginOffset><EndOffset>1305</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üst katta ameliyatlar devam ediyordu</Text><BeginOffset>1247</BeginOffset><EndOffset>1283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz aşağıda kazarken</Text><BeginOffset>1285</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Üst katta ameliyatlar devam ediyordu, biz aşağıda kazarken</Text><BeginOffset>1247</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duvarlara iki yüz algılayıcı yerleştirdik, en küçük hareketi yakalamak için</Text><BeginOffset>1307</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1378</BeginOffset><EndOffset>1382</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duvarlara iki yüz algılayıcı yerleştirdik</Text><BeginOffset>1307</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en küçük hareketi yakalamak</Text><BeginOffset>1350</BeginOffset><EndOffset>1377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Duvarlara iki yüz algılayıcı yerleştirdik, en küçük hareketi yakalamak için</Text><BeginOffset>1307</BeginOffset><EndOffset>1382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gece üçe doğru garip bir gıcırtı başladı ve disk yavaşladı</Text><BeginOffset>1384</BeginOffset><EndOffset>1442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1425</BeginOffset><EndOffset>1427</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gece üçe doğru garip bir gıcırtı başladı</Text><BeginOffset>1384</BeginOffset><EndOffset>1424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>disk yavaşladı</Text><BeginOffset>1428</BeginOffset><EndOffset>1442</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Gece üçe doğru garip bir gıcırtı başladı ve disk yavaşladı</Text><BeginOffset>1384</BeginOffset><EndOffset>1442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyi durdurup bekledik</Text><BeginOffset>1444</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durdurup</Text><BeginOffset>1453</BeginOffset><EndOffset>1461</EndOffset></Span></Conn>
    <Arg1><Span><Text>bekledik</Text><BeginOffset>1462</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makineyi durdurup</Text><BeginOffset>1444</BeginOffset><EndOffset>1461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1472</BeginOffset><EndOffset>1477</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makineyi durdurup bekledik</Text><BeginOffset>1444</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki arkadaşımız öne geçti ve kapağı açtı</Text><BeginOffset>1478</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1504</BeginOffset><EndOffset>1506</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra iki arkadaşımız öne geçti</Text><BeginOffset>1472</BeginOffset><EndOffset>1503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapağı açtı</Text><BeginOffset>1507</BeginOffset><EndOffset>1518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra iki arkadaşımız öne geçti ve kapağı açtı</Text><BeginOffset>1472</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karşılarında, kimsenin bilmediği ve hiçbir haritada görünmeyen taş bir kuyu vardı</Text><BeginOffset>1520</BeginOffset><EndOffset>1601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1553</BeginOffset><EndOffset>1555</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimsenin bilmediği</Text><BeginOffset>1534</BeginOffset><EndOffset>1552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir haritada görünmeyen</Text><BeginOffset>1556</BeginOffset><EndOffset>1582</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Karşılarında, kimsenin bilmediği ve hiçbir haritada görünmeyen taş bir kuyu vardı</Text><BeginOffset>1520</BeginOffset><EndOffset>1601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu doldurmamız korktuğumuzdan kısa sürdü</Text><BeginOffset>1603</BeginOffset><EndOffset>1644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Onu doldurmamız korktuğumuzdan kısa sürdü</Text><BeginOffset>1603</BeginOffset><EndOffset>1644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bina toplam iki milimetre oturdu ve hastalar hiçbir şey hissetmedi</Text><BeginOffset>1646</BeginOffset><EndOffset>1712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1679</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bina toplam iki milimetre oturdu</Text><BeginOffset>1646</BeginOffset><EndOffset>1678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalar hiçbir şey hissetmedi</Text><BeginOffset>1682</BeginOffset><EndOffset>1712</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bina toplam iki milimetre oturdu ve hastalar hiçbir şey hissetmedi</Text><BeginOffset>1646</BeginOffset><EndOffset>1712</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şantiyedeki tek kadın olmak zor muydu</Text><BeginOffset>1714</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>muydu</Text><BeginOffset>1746</BeginOffset><EndOffset>1751</EndOffset></Span></Conn>
    <Arg1><Span><Text>başta zordu ve bunu saklamayacağım</Text><BeginOffset>1759</BeginOffset><EndOffset>1793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şantiyedeki tek kadın olmak zor muydu</Text><BeginOffset>1714</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1771</BeginOffset><EndOffset>1773</EndOffset></Span></Conn>
    <Arg1><Span><Text>başta zordu</Text><BeginOffset>1759</BeginOffset><EndOffset>1770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunu saklamayacağım</Text><BeginOffset>1774</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>başta zordu</Text><BeginOffset>1759</BeginOffset><EndOffset>1770</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gün bana üç numara büyük çizmeler verdiler, depoda başkası olmadığı için</Text><BeginOffset>1795</BeginOffset><EndOffset>1871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1867</BeginOffset><EndOffset>1871</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk gün bana üç numara büyük çizmeler verdiler</Text><BeginOffset>1795</BeginOffset><EndOffset>1841</EndOffset></Span></Arg1>
    <Arg2><Span><Text>depoda başkası olmadığı</Text><BeginOffset>1843</BeginOffset><EndOffset>1866</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İlk gün bana üç numara büyük çizmeler verdiler, depoda başkası olmadığı için</Text><BeginOffset>1795</BeginOffset><EndOffset>1871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bazı ustalar tünele giren kadının uğursuzluk getireceğinden emindi</Text><BeginOffset>1873</BeginOffset><EndOffset>1939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1941</BeginOffset><EndOffset>1944</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bazı ustalar tünele giren kadının uğursuzluk getireceğinden emindi</Text><BeginOffset>1873</BeginOffset><EndOffset>1939</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerin altı tuhaf bir biçimde adil bir yer</Text><BeginOffset>1945</BeginOffset><EndOffset>1986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama yerin altı tuhaf bir biçimde adil bir yer</Text><BeginOffset>1941</BeginOffset><EndOffset>1986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes çamur içinde ve herkesin hayatı yanındakine bağlı</Text><BeginOffset>1988</BeginOffset><EndOffset>2044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2008</BeginOffset><EndOffset>2010</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes çamur içinde</Text><BeginOffset>1988</BeginOffset><EndOffset>2007</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkesin hayatı yanındakine bağlı</Text><BeginOffset>2011</BeginOffset><EndOffset>2044</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Herkes çamur içinde ve herkesin hayatı yanındakine bağlı</Text><BeginOffset>1988</BeginOffset><EndOffset>2044</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimse kim olduğunuzu umursamıyor, işinizde iyiyseniz</Text><BeginOffset>2046</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>iyiyseniz</Text><BeginOffset>2089</BeginOffset><EndOffset>2098</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimse kim olduğunuzu umursamıyor</Text><BeginOffset>2046</BeginOffset><EndOffset>2078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>işinizde iyiyseniz</Text><BeginOffset>2080</BeginOffset><EndOffset>2098</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Kimse kim olduğunuzu umursamıyor, işinizde iyiyseniz</Text><BeginOffset>2046</BeginOffset><EndOffset>2098</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün beşi kadın olmak üzere on sekiz kişilik bir ekip yönetiyorum</Text><BeginOffset>2100</BeginOffset><EndOffset>2166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Bugün beşi kadın olmak üzere on sekiz kişilik bir ekip yönetiyorum</Text><BeginOffset>2100</BeginOffset><EndOffset>2166</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çizme meselesini de çözdük</Text><BeginOffset>2168</BeginOffset><EndOffset>2194</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çizme meselesini de çözdük</Text><BeginOffset>2168</BeginOffset><EndOffset>2194</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaptığınız işi kimsenin görmemesi sizi üzüyor mu</Text><BeginOffset>2196</BeginOffset><EndOffset>2244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>mu</Text><BeginOffset>2242</BeginOffset><EndOffset>2244</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiç üzmüyor</Text><BeginOffset>2246</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaptığınız işi kimsenin görmemesi sizi üzüyor mu</Text><BeginOffset>2196</BeginOffset><EndOffset>2244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg1-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Hiç üzmüyor</Text><BeginOffset>2246</BeginOffset><EndOffset>2257</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mimarların adı duvarlara yazılır, bizim eserimiz ise pencereden akan bir karanlık</Text><BeginOffset>2259</BeginOffset><EndOffset>2340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2308</BeginOffset><EndOffset>2311</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mimarların adı duvarlara yazılır</Text><BeginOffset>2259</BeginOffset><EndOffset>2291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bizim eserimiz</Text><BeginOffset>2293</BeginOffset><EndOffset>2307</EndOffset></Span><Span><Text>pencereden akan bir karanlık</Text><BeginOffset>2312</BeginOffset><EndOffset>2340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2342</BeginOffset><EndOffset>2345</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mimarların adı duvarlara yazılır, bizim eserimiz ise pencereden akan bir karanlık</Text><BeginOffset>2259</BeginOffset><EndOffset>2340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>düşünüyorum ki daha sessiz ve daha temiz sokaklar biraz da bizim sayemizde var</Text><BeginOffset>2346</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ama düşünüyorum ki daha sessiz ve daha temiz sokaklar biraz da bizim sayemizde var</Text><BeginOffset>2342</BeginOffset><EndOffset>2424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annem eskiden işe iki saatte giderdi. Şimdi yol yirmi dakika ve sabahları kahvaltı edebiliyor</Text><BeginOffset>2426</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Annem eskiden işe iki saatte giderdi</Text><BeginOffset>2426</BeginOffset><EndOffset>2462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi yol yirmi dakika ve sabahları kahvaltı edebiliyor</Text><BeginOffset>2464</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2487</BeginOffset><EndOffset>2489</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi yol yirmi dakika</Text><BeginOffset>2464</BeginOffset><EndOffset>2486</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabahları kahvaltı edebiliyor</Text><BeginOffset>2490</BeginOffset><EndOffset>2519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şimdi yol yirmi dakika ve sabahları kahvaltı edebiliyor</Text><BeginOffset>2464</BeginOffset><EndOffset>2519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bana yeter</Text><BeginOffset>2521</BeginOffset><EndOffset>2534</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu bana yeter</Text><BeginOffset>2521</BeginOffset><EndOffset>2534</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerçekten de, metroya binmeyi hâlâ çok seviyorum</Text><BeginOffset>2536</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de, metroya binmeyi hâlâ çok seviyorum</Text><BeginOffset>2536</BeginOffset><EndOffset>2584</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hep en ön vagona geçerim, fazla kalabalık değilse</Text><BeginOffset>2586</BeginOffset><EndOffset>2635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>değilse</Text><BeginOffset>2628</BeginOffset><EndOffset>2635</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hep en ön vagona geçerim</Text><BeginOffset>2586</BeginOffset><EndOffset>2610</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fazla kalabalık değilse</Text><BeginOffset>2612</BeginOffset><EndOffset>2635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Hep en ön vagona geçerim, fazla kalabalık değilse</Text><BeginOffset>2586</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her virajı tanıyorum ve nerede ter döktüğümüzü hatırlıyorum</Text><BeginOffset>2637</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2658</BeginOffset><EndOffset>2660</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her virajı tanıyorum</Text><BeginOffset>2637</BeginOffset><EndOffset>2657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nerede ter döktüğümüzü hatırlıyorum</Text><BeginOffset>2661</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Her virajı tanıyorum ve nerede ter döktüğümüzü hatırlıyorum</Text><BeginOffset>2637</BeginOffset><EndOffset>2696</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanenin altından geçerken hâlâ nefesimi tutuyorum</Text><BeginOffset>2698</BeginOffset><EndOffset>2750</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>2718</BeginOffset><EndOffset>2726</EndOffset></Span></Conn>
    <Arg1><Span><Text>hâlâ nefesimi tutuyorum</Text><BeginOffset>2727</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastanenin altından geçerken</Text><BeginOffset>2698</BeginOffset><EndOffset>2726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hastanenin altından geçerken hâlâ nefesimi tutuyorum</Text><BeginOffset>2698</BeginOffset><EndOffset>2750</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanımdakiler dönüp bakıyor ama onlara hiçbir şey açıklamıyorum</Text><BeginOffset>2752</BeginOffset><EndOffset>2814</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dönüp</Text><BeginOffset>2765</BeginOffset><EndOffset>2770</EndOffset></Span></Conn>
    <Arg1><Span><Text>bakıyor</Text><BeginOffset>2771</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanımdakiler dönüp</Text><BeginOffset>2752</BeginOffset><EndOffset>2770</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2779</BeginOffset><EndOffset>2782</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yanımdakiler dönüp bakıyor</Text><BeginOffset>2752</BeginOffset><EndOffset>2778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onlara hiçbir şey açıklamıyorum</Text><BeginOffset>2783</BeginOffset><EndOffset>2814</EndOffset></Span></Arg2>
  </Relation>
</Document>
