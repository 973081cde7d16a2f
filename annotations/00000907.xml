<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kırk yıldır elle dükkân tabelası yazıyorsunuz</Text><BeginOffset>24</BeginOffset><EndOffset>69</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe nasıl başladınız</Text><BeginOffset>71</BeginOffset><EndOffset>94</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>78</BeginOffset><EndOffset>83</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani, tamamen bir kaza</Text><BeginOffset>96</BeginOffset><EndOffset>118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu işe nasıl başladınız</Text><BeginOffset>71</BeginOffset><EndOffset>94</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yani, tamamen bir kaza</Text><BeginOffset>96</BeginOffset><EndOffset>118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört yaşındaydım ve okuldan kaçmıştım. Bir adam gördüm, çarşıda dolaşırken</Text><BeginOffset>120</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>140</BeginOffset><EndOffset>142</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört yaşındaydım</Text><BeginOffset>120</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okuldan kaçmıştım</Text><BeginOffset>143</BeginOffset><EndOffset>160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>On dört yaşındaydım ve okuldan kaçmıştım</Text><BeginOffset>120</BeginOffset><EndOffset>160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir adam gördüm, çarşıda dolaşırken</Text><BeginOffset>162</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dolaşırken</Text><BeginOffset>187</BeginOffset><EndOffset>197</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir adam gördüm</Text><BeginOffset>162</BeginOffset><EndOffset>177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çarşıda dolaşırken</Text><BeginOffset>179</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bir adam gördüm, çarşıda dolaşırken</Text><BeginOffset>162</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdivenin tepesindeydi ve bir kasabın camına kocaman bir S harfi çiziyordu</Text><BeginOffset>199</BeginOffset><EndOffset>274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>223</BeginOffset><EndOffset>225</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merdivenin tepesindeydi</Text><BeginOffset>199</BeginOffset><EndOffset>222</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir kasabın camına kocaman bir S harfi çiziyordu</Text><BeginOffset>226</BeginOffset><EndOffset>274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Merdivenin tepesindeydi ve bir kasabın camına kocaman bir S harfi çiziyordu</Text><BeginOffset>199</BeginOffset><EndOffset>274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elinde cetvel veya kalıp yoktu</Text><BeginOffset>276</BeginOffset><EndOffset>306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Elinde cetvel veya kalıp yoktu</Text><BeginOffset>276</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki saat boyunca dikilip seyrettim</Text><BeginOffset>308</BeginOffset><EndOffset>342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>dikilip</Text><BeginOffset>325</BeginOffset><EndOffset>332</EndOffset></Span></Conn>
    <Arg1><Span><Text>seyrettim</Text><BeginOffset>333</BeginOffset><EndOffset>342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki saat boyunca dikilip</Text><BeginOffset>308</BeginOffset><EndOffset>332</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>344</BeginOffset><EndOffset>351</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki saat boyunca dikilip seyrettim</Text><BeginOffset>308</BeginOffset><EndOffset>342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana döndü ve şöyle dedi: "Ya git ya da şu kutuyu tut</Text><BeginOffset>352</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>363</BeginOffset><EndOffset>365</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonunda bana döndü</Text><BeginOffset>344</BeginOffset><EndOffset>362</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şöyle dedi: "Ya git ya da şu kutuyu tut</Text><BeginOffset>366</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>379</BeginOffset><EndOffset>381</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>386</BeginOffset><EndOffset>391</EndOffset></Span></Conn>
    <Arg1><Span><Text>git</Text><BeginOffset>382</BeginOffset><EndOffset>385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu kutuyu tut</Text><BeginOffset>392</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve şöyle dedi: "Ya git ya da şu kutuyu tut</Text><BeginOffset>363</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutuyu tuttum</Text><BeginOffset>408</BeginOffset><EndOffset>421</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kutuyu tuttum</Text><BeginOffset>408</BeginOffset><EndOffset>421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam küplere bindi, olanları öğrendiğinde</Text><BeginOffset>423</BeginOffset><EndOffset>465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>öğrendiğinde</Text><BeginOffset>453</BeginOffset><EndOffset>465</EndOffset></Span></Conn>
    <Arg1><Span><Text>Babam küplere bindi</Text><BeginOffset>423</BeginOffset><EndOffset>442</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olanları öğrendiğinde</Text><BeginOffset>444</BeginOffset><EndOffset>465</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Babam küplere bindi, olanları öğrendiğinde</Text><BeginOffset>423</BeginOffset><EndOffset>465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim liseyi bitirmemi ve bankaya girmemi istiyordu</Text><BeginOffset>467</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>490</BeginOffset><EndOffset>492</EndOffset></Span></Conn>
    <Arg1><Span><Text>liseyi bitirmemi</Text><BeginOffset>473</BeginOffset><EndOffset>489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bankaya girmemi</Text><BeginOffset>493</BeginOffset><EndOffset>508</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Benim liseyi bitirmemi ve bankaya girmemi istiyordu</Text><BeginOffset>467</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aç kalacağımdan hiç şüphesi yoktu</Text><BeginOffset>520</BeginOffset><EndOffset>553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aç kalacağımdan hiç şüphesi yoktu</Text><BeginOffset>520</BeginOffset><EndOffset>553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir tabelayı kötüsünden ayıran şey nedir</Text><BeginOffset>555</BeginOffset><EndOffset>599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nedir</Text><BeginOffset>594</BeginOffset><EndOffset>599</EndOffset></Span></Conn>
    <Arg1><Span><Text>Harflerin arasındaki boşluk</Text><BeginOffset>601</BeginOffset><EndOffset>628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir tabelayı kötüsünden ayıran şey nedir</Text><BeginOffset>555</BeginOffset><EndOffset>599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Harflerin arasındaki boşluk</Text><BeginOffset>601</BeginOffset><EndOffset>628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes harfe bakar, ama göz aslında boşluğu okur</Text><BeginOffset>630</BeginOffset><EndOffset>678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>650</BeginOffset><EndOffset>653</EndOffset></Span></Conn>
    <Arg1><Span><Text>Herkes harfe bakar</Text><BeginOffset>630</BeginOffset><EndOffset>648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>göz aslında boşluğu okur</Text><BeginOffset>654</BeginOffset><EndOffset>678</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Herkes harfe bakar, ama göz aslında boşluğu okur</Text><BeginOffset>630</BeginOffset><EndOffset>678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şuradaki O harfini alalım</Text><BeginOffset>680</BeginOffset><EndOffset>705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şuradaki O harfini alalım</Text><BeginOffset>680</BeginOffset><EndOffset>705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yuvarlak ve ötekilerden biraz daha büyük</Text><BeginOffset>707</BeginOffset><EndOffset>747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>716</BeginOffset><EndOffset>718</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yuvarlak</Text><BeginOffset>707</BeginOffset><EndOffset>715</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ötekilerden biraz daha büyük</Text><BeginOffset>719</BeginOffset><EndOffset>747</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Çünkü</Text><BeginOffset>749</BeginOffset><EndOffset>754</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve ötekilerden biraz daha büyük</Text><BeginOffset>716</BeginOffset><EndOffset>747</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olduğundan küçük görünür, onu aynı boyda çizerseniz</Text><BeginOffset>755</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çizerseniz</Text><BeginOffset>796</BeginOffset><EndOffset>806</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çünkü olduğundan küçük görünür</Text><BeginOffset>749</BeginOffset><EndOffset>779</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu aynı boyda çizerseniz</Text><BeginOffset>781</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çünkü olduğundan küçük görünür, onu aynı boyda çizerseniz</Text><BeginOffset>749</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bir hile ve bütün ustalar bunu bilir</Text><BeginOffset>808</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>820</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir hile</Text><BeginOffset>808</BeginOffset><EndOffset>819</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün ustalar bunu bilir</Text><BeginOffset>823</BeginOffset><EndOffset>847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ayrıca</Text><BeginOffset>849</BeginOffset><EndOffset>855</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bir hile ve bütün ustalar bunu bilir</Text><BeginOffset>808</BeginOffset><EndOffset>847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sokağı da hesaba katmanız gerekir</Text><BeginOffset>856</BeginOffset><EndOffset>889</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ayrıca sokağı da hesaba katmanız gerekir</Text><BeginOffset>849</BeginOffset><EndOffset>889</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sokak darsa ve insanlar dükkâna yandan yaklaşıyorsa, harfleri geniş tutarsınız</Text><BeginOffset>891</BeginOffset><EndOffset>974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>darsa</Text><BeginOffset>902</BeginOffset><EndOffset>907</EndOffset></Span></Conn>
    <Arg1><Span><Text>harfleri geniş tutarsınız</Text><BeginOffset>949</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sokak darsa</Text><BeginOffset>891</BeginOffset><EndOffset>907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>908</BeginOffset><EndOffset>910</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer sokak darsa</Text><BeginOffset>891</BeginOffset><EndOffset>907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar dükkâna yandan yaklaşıyorsa</Text><BeginOffset>911</BeginOffset><EndOffset>947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yaklaşıyorsa</Text><BeginOffset>935</BeginOffset><EndOffset>947</EndOffset></Span></Conn>
    <Arg1><Span><Text>harfleri geniş tutarsınız</Text><BeginOffset>949</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sokak darsa ve insanlar dükkâna yandan yaklaşıyorsa</Text><BeginOffset>891</BeginOffset><EndOffset>947</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Eğer sokak darsa ve insanlar dükkâna yandan yaklaşıyorsa, harfleri geniş tutarsınız</Text><BeginOffset>891</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Daha koyu ve daha mat renkler seçersiniz, cephe güneye bakıyorsa</Text><BeginOffset>976</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakıyorsa</Text><BeginOffset>1031</BeginOffset><EndOffset>1040</EndOffset></Span></Conn>
    <Arg1><Span><Text>Daha koyu ve daha mat renkler seçersiniz</Text><BeginOffset>976</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cephe güneye bakıyorsa</Text><BeginOffset>1018</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Daha koyu ve daha mat renkler seçersiniz, cephe güneye bakıyorsa</Text><BeginOffset>976</BeginOffset><EndOffset>1040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben her işten önce karşı kaldırımda bir çay içerim, ışığın nereden geldiğini görmek için</Text><BeginOffset>1042</BeginOffset><EndOffset>1130</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1126</BeginOffset><EndOffset>1130</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben her işten önce karşı kaldırımda bir çay içerim</Text><BeginOffset>1042</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışığın nereden geldiğini görmek</Text><BeginOffset>1094</BeginOffset><EndOffset>1125</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ben her işten önce karşı kaldırımda bir çay içerim, ışığın nereden geldiğini görmek için</Text><BeginOffset>1042</BeginOffset><EndOffset>1130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müşteriler bunu acayip buluyor ve tembellik ettiğimi sanıyorlar</Text><BeginOffset>1132</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1163</BeginOffset><EndOffset>1165</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müşteriler bunu acayip buluyor</Text><BeginOffset>1132</BeginOffset><EndOffset>1162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tembellik ettiğimi sanıyorlar</Text><BeginOffset>1166</BeginOffset><EndOffset>1195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müşteriler bunu acayip buluyor ve tembellik ettiğimi sanıyorlar</Text><BeginOffset>1132</BeginOffset><EndOffset>1195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baskı makineleri çıktığında neler oldu</Text><BeginOffset>1197</BeginOffset><EndOffset>1235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığında</Text><BeginOffset>1214</BeginOffset><EndOffset>1224</EndOffset></Span></Conn>
    <Arg1><Span><Text>neler oldu</Text><BeginOffset>1225</BeginOffset><EndOffset>1235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baskı makineleri çıktığında</Text><BeginOffset>1197</BeginOffset><EndOffset>1224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>neler</Text><BeginOffset>1225</BeginOffset><EndOffset>1230</EndOffset></Span></Conn>
    <Arg1><Span><Text>İki yıl içinde her şey bitti</Text><BeginOffset>1237</BeginOffset><EndOffset>1265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baskı makineleri çıktığında neler oldu</Text><BeginOffset>1197</BeginOffset><EndOffset>1235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İki yıl içinde her şey bitti</Text><BeginOffset>1237</BeginOffset><EndOffset>1265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu çarşıda üçü kadın olmak üzere on bir tabelacıydık ve geriye bir tek ben kaldım</Text><BeginOffset>1267</BeginOffset><EndOffset>1348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1320</BeginOffset><EndOffset>1322</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu çarşıda üçü kadın olmak üzere on bir tabelacıydık</Text><BeginOffset>1267</BeginOffset><EndOffset>1319</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geriye bir tek ben kaldım</Text><BeginOffset>1323</BeginOffset><EndOffset>1348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bu çarşıda üçü kadın olmak üzere on bir tabelacıydık ve geriye bir tek ben kaldım</Text><BeginOffset>1267</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnafı suçlamıyorum</Text><BeginOffset>1350</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Esnafı suçlamıyorum</Text><BeginOffset>1350</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Plastik ucuz ve bir saatte hazır oluyor</Text><BeginOffset>1371</BeginOffset><EndOffset>1410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1384</BeginOffset><EndOffset>1386</EndOffset></Span></Conn>
    <Arg1><Span><Text>Plastik ucuz</Text><BeginOffset>1371</BeginOffset><EndOffset>1383</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir saatte hazır oluyor</Text><BeginOffset>1387</BeginOffset><EndOffset>1410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Plastik ucuz ve bir saatte hazır oluyor</Text><BeginOffset>1371</BeginOffset><EndOffset>1410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir rakip karşısında yapabileceğiniz pek bir şey yok</Text><BeginOffset>1412</BeginOffset><EndOffset>1470</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böyle bir rakip karşısında yapabileceğiniz pek bir şey yok</Text><BeginOffset>1412</BeginOffset><EndOffset>1470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun süre kamyon kasası ve okul duvarı boyadım, kirayı başka türlü ödeyemediğim için</Text><BeginOffset>1472</BeginOffset><EndOffset>1556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1552</BeginOffset><EndOffset>1556</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun süre kamyon kasası ve okul duvarı boyadım</Text><BeginOffset>1472</BeginOffset><EndOffset>1518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kirayı başka türlü ödeyemediğim</Text><BeginOffset>1520</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1558</BeginOffset><EndOffset>1561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun süre kamyon kasası ve okul duvarı boyadım, kirayı başka türlü ödeyemediğim için</Text><BeginOffset>1472</BeginOffset><EndOffset>1556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>asıl kayıp benim işim değildi</Text><BeginOffset>1562</BeginOffset><EndOffset>1591</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama asıl kayıp benim işim değildi</Text><BeginOffset>1558</BeginOffset><EndOffset>1591</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden her şehrin kendi el yazısı vardı. Nerede olduğunuzu hemen anlardınız, otobüsten indiğinizde. Şimdi bütün caddeler aynı ve hepsi birden bağırıyor</Text><BeginOffset>1593</BeginOffset><EndOffset>1745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Eskiden her şehrin kendi el yazısı vardı</Text><BeginOffset>1593</BeginOffset><EndOffset>1633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nerede olduğunuzu hemen anlardınız, otobüsten indiğinizde</Text><BeginOffset>1635</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>indiğinizde</Text><BeginOffset>1681</BeginOffset><EndOffset>1692</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nerede olduğunuzu hemen anlardınız</Text><BeginOffset>1635</BeginOffset><EndOffset>1669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>otobüsten indiğinizde</Text><BeginOffset>1671</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Eskiden her şehrin kendi el yazısı vardı. Nerede olduğunuzu hemen anlardınız, otobüsten indiğinizde</Text><BeginOffset>1593</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi bütün caddeler aynı ve hepsi birden bağırıyor</Text><BeginOffset>1694</BeginOffset><EndOffset>1745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1720</BeginOffset><EndOffset>1722</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi bütün caddeler aynı</Text><BeginOffset>1694</BeginOffset><EndOffset>1719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsi birden bağırıyor</Text><BeginOffset>1723</BeginOffset><EndOffset>1745</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1747</BeginOffset><EndOffset>1750</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi bütün caddeler aynı ve hepsi birden bağırıyor</Text><BeginOffset>1694</BeginOffset><EndOffset>1745</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bugün atölyeniz gençlerle dolu ve altı aylık sıranız var</Text><BeginOffset>1751</BeginOffset><EndOffset>1807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1782</BeginOffset><EndOffset>1784</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama bugün atölyeniz gençlerle dolu</Text><BeginOffset>1747</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı aylık sıranız var</Text><BeginOffset>1785</BeginOffset><EndOffset>1807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ama bugün atölyeniz gençlerle dolu ve altı aylık sıranız var</Text><BeginOffset>1747</BeginOffset><EndOffset>1807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu çok tuhaf ve ben de tam anlamış değilim</Text><BeginOffset>1815</BeginOffset><EndOffset>1857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1828</BeginOffset><EndOffset>1830</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu çok tuhaf</Text><BeginOffset>1815</BeginOffset><EndOffset>1827</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben de tam anlamış değilim</Text><BeginOffset>1831</BeginOffset><EndOffset>1857</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>ve ben de tam anlamış değilim</Text><BeginOffset>1828</BeginOffset><EndOffset>1857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanıyorum ki insanlar kusursuz şeylerden yoruldu</Text><BeginOffset>1859</BeginOffset><EndOffset>1907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sanıyorum ki insanlar kusursuz şeylerden yoruldu</Text><BeginOffset>1859</BeginOffset><EndOffset>1907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırça izini görmek ve arkasında bir insan olduğunu bilmek istiyorlar</Text><BeginOffset>1909</BeginOffset><EndOffset>1977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1928</BeginOffset><EndOffset>1930</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fırça izini görmek</Text><BeginOffset>1909</BeginOffset><EndOffset>1927</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arkasında bir insan olduğunu bilmek</Text><BeginOffset>1931</BeginOffset><EndOffset>1966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Fırça izini görmek ve arkasında bir insan olduğunu bilmek istiyorlar</Text><BeginOffset>1909</BeginOffset><EndOffset>1977</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buraya, bütün gün ekrana bakan ve ellerini özleyen tasarımcılar geliyor</Text><BeginOffset>1979</BeginOffset><EndOffset>2050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2010</BeginOffset><EndOffset>2012</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün gün ekrana bakan</Text><BeginOffset>1987</BeginOffset><EndOffset>2009</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ellerini özleyen</Text><BeginOffset>2013</BeginOffset><EndOffset>2029</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Buraya, bütün gün ekrana bakan ve ellerini özleyen tasarımcılar geliyor</Text><BeginOffset>1979</BeginOffset><EndOffset>2050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsi çok yetenekli ama hiçbiri sabırlı değil</Text><BeginOffset>2052</BeginOffset><EndOffset>2097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2072</BeginOffset><EndOffset>2075</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsi çok yetenekli</Text><BeginOffset>2052</BeginOffset><EndOffset>2071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri sabırlı değil</Text><BeginOffset>2076</BeginOffset><EndOffset>2097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ama hiçbiri sabırlı değil</Text><BeginOffset>2072</BeginOffset><EndOffset>2097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk ay onlara yalnızca düz çizgi çektiriyorum</Text><BeginOffset>2099</BeginOffset><EndOffset>2144</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İlk ay onlara yalnızca düz çizgi çektiriyorum</Text><BeginOffset>2099</BeginOffset><EndOffset>2144</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşama kadar boyayıp siliyorlar</Text><BeginOffset>2146</BeginOffset><EndOffset>2177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>boyayıp</Text><BeginOffset>2159</BeginOffset><EndOffset>2166</EndOffset></Span></Conn>
    <Arg1><Span><Text>siliyorlar</Text><BeginOffset>2167</BeginOffset><EndOffset>2177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akşama kadar boyayıp</Text><BeginOffset>2146</BeginOffset><EndOffset>2166</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Akşama kadar boyayıp siliyorlar</Text><BeginOffset>2146</BeginOffset><EndOffset>2177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahmin edeceğiniz üzere, yarısı ikinci hafta kaçıyor</Text><BeginOffset>2179</BeginOffset><EndOffset>2231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2242</BeginOffset><EndOffset>2245</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahmin edeceğiniz üzere, yarısı ikinci hafta kaçıyor</Text><BeginOffset>2179</BeginOffset><EndOffset>2231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kalanlar</Text><BeginOffset>2233</BeginOffset><EndOffset>2241</EndOffset></Span><Span><Text>benim o yaşta olduğumdan çok daha iyi</Text><BeginOffset>2246</BeginOffset><EndOffset>2283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kalanlar ise benim o yaşta olduğumdan çok daha iyi</Text><BeginOffset>2233</BeginOffset><EndOffset>2283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sevdiğiniz işiniz hangisi</Text><BeginOffset>2285</BeginOffset><EndOffset>2313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>hangisi</Text><BeginOffset>2306</BeginOffset><EndOffset>2313</EndOffset></Span></Conn>
    <Arg1><Span><Text>İskelenin karşısındaki turşucu</Text><BeginOffset>2315</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En sevdiğiniz işiniz hangisi</Text><BeginOffset>2285</BeginOffset><EndOffset>2313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İskelenin karşısındaki turşucu</Text><BeginOffset>2315</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz yıllık bir tabela ve boyası iyice soldu</Text><BeginOffset>2347</BeginOffset><EndOffset>2391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2370</BeginOffset><EndOffset>2372</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz yıllık bir tabela</Text><BeginOffset>2347</BeginOffset><EndOffset>2369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boyası iyice soldu</Text><BeginOffset>2373</BeginOffset><EndOffset>2391</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>ve boyası iyice soldu</Text><BeginOffset>2370</BeginOffset><EndOffset>2391</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sahibi geçen yaz yenilememi istedi</Text><BeginOffset>2393</BeginOffset><EndOffset>2427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2429</BeginOffset><EndOffset>2432</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sahibi geçen yaz yenilememi istedi</Text><BeginOffset>2393</BeginOffset><EndOffset>2427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kabul etmedim</Text><BeginOffset>2433</BeginOffset><EndOffset>2446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ama kabul etmedim</Text><BeginOffset>2429</BeginOffset><EndOffset>2446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Boya güzel yaşlanır, altındaki tahta sağlamsa</Text><BeginOffset>2448</BeginOffset><EndOffset>2493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sağlamsa</Text><BeginOffset>2485</BeginOffset><EndOffset>2493</EndOffset></Span></Conn>
    <Arg1><Span><Text>Boya güzel yaşlanır</Text><BeginOffset>2448</BeginOffset><EndOffset>2467</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altındaki tahta sağlamsa</Text><BeginOffset>2469</BeginOffset><EndOffset>2493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Boya güzel yaşlanır, altındaki tahta sağlamsa</Text><BeginOffset>2448</BeginOffset><EndOffset>2493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolunuz düşerse önünde durun ve sağ alt köşeye bakın</Text><BeginOffset>2495</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>düşerse</Text><BeginOffset>2503</BeginOffset><EndOffset>2510</EndOffset></Span></Conn>
    <Arg1><Span><Text>önünde durun ve sağ alt köşeye bakın</Text><BeginOffset>2511</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolunuz düşerse</Text><BeginOffset>2495</BeginOffset><EndOffset>2510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2524</BeginOffset><EndOffset>2526</EndOffset></Span></Conn>
    <Arg1><Span><Text>önünde durun</Text><BeginOffset>2511</BeginOffset><EndOffset>2523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağ alt köşeye bakın</Text><BeginOffset>2527</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve sağ alt köşeye bakın</Text><BeginOffset>2524</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Orada küçük bir parmak izi göreceksiniz</Text><BeginOffset>2549</BeginOffset><EndOffset>2588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Orada küçük bir parmak izi göreceksiniz</Text><BeginOffset>2549</BeginOffset><EndOffset>2588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O iz kızımın ve kendisi şimdi bir bankada çalışıyor</Text><BeginOffset>2590</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2603</BeginOffset><EndOffset>2605</EndOffset></Span></Conn>
    <Arg1><Span><Text>O iz kızımın</Text><BeginOffset>2590</BeginOffset><EndOffset>2602</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendisi şimdi bir bankada çalışıyor</Text><BeginOffset>2606</BeginOffset><EndOffset>2641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve kendisi şimdi bir bankada çalışıyor</Text><BeginOffset>2603</BeginOffset><EndOffset>2641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam görseydi çok sevinirdi</Text><BeginOffset>2643</BeginOffset><EndOffset>2671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="interview" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>görseydi</Text><BeginOffset>2649</BeginOffset><EndOffset>2657</EndOffset></Span></Conn>
    <Arg1><Span><Text>çok sevinirdi</Text><BeginOffset>2658</BeginOffset><EndOffset>2671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>görseydi</Text><BeginOffset>2649</BeginOffset><EndOffset>2657</EndOffset></Span></Arg2>
  </Relation>
</Document>
