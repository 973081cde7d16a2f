<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>50</BeginOffset><EndOffset>55</EndOffset></Span></Conn>
    <Arg1><Span><Text>güneş henüz doğmuştu</Text><BeginOffset>56</BeginOffset><EndOffset>76</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vapurumuz Urla açıklarında demir attığı</Text><BeginOffset>10</BeginOffset><EndOffset>49</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Vapurumuz Urla açıklarında demir attığı vakit güneş henüz doğmuştu</Text><BeginOffset>10</BeginOffset><EndOffset>76</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İskenderiye'den beri ambarda yatan bir ateşçinin gece öldüğünü, direğe çekilen sarı bayraktan öğrendik</Text><BeginOffset>78</BeginOffset><EndOffset>180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İskenderiye'den beri ambarda yatan bir ateşçinin gece öldüğünü, direğe çekilen sarı bayraktan öğrendik</Text><BeginOffset>78</BeginOffset><EndOffset>180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sıhhiye idaresi, hastalığın kolera olup olmadığı anlaşılıncaya kadar hiçbir yolcunun karaya çıkmasına müsaade etmiyordu</Text><BeginOffset>182</BeginOffset><EndOffset>301</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>245</BeginOffset><EndOffset>250</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir yolcunun karaya çıkmasına müsaade etmiyordu</Text><BeginOffset>251</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalığın kolera olup olmadığı anlaşılıncaya</Text><BeginOffset>199</BeginOffset><EndOffset>244</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Binaenaleyh</Text><BeginOffset>303</BeginOffset><EndOffset>314</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sıhhiye idaresi, hastalığın kolera olup olmadığı anlaşılıncaya kadar hiçbir yolcunun karaya çıkmasına müsaade etmiyordu</Text><BeginOffset>182</BeginOffset><EndOffset>301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç yüz küsur can, mavnalara doldurularak karşıdaki küçük adaya, tahaffuzhaneye nakledildik</Text><BeginOffset>315</BeginOffset><EndOffset>405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>doldurularak</Text><BeginOffset>343</BeginOffset><EndOffset>355</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşıdaki küçük adaya, tahaffuzhaneye nakledildik</Text><BeginOffset>356</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mavnalara doldurularak</Text><BeginOffset>333</BeginOffset><EndOffset>355</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Binaenaleyh üç yüz küsur can, mavnalara doldurularak karşıdaki küçük adaya, tahaffuzhaneye nakledildik</Text><BeginOffset>303</BeginOffset><EndOffset>405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o tarihte Mısır'da bir paşanın çocuklarına Fransızca okutmaktan dönen, kendini pek beğenmiş, yirmi altı yaşında bir muallimeydim</Text><BeginOffset>407</BeginOffset><EndOffset>539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben o tarihte Mısır'da bir paşanın çocuklarına Fransızca okutmaktan dönen, kendini pek beğenmiş, yirmi altı yaşında bir muallimeydim</Text><BeginOffset>407</BeginOffset><EndOffset>539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birinci mevki biletimin beni her türlü musibetten muhafaza edeceğine samimiyetle inanıyordum</Text><BeginOffset>541</BeginOffset><EndOffset>633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="fakat">
    <Conn/>
    <Arg1><Span><Text>Birinci mevki biletimin beni her türlü musibetten muhafaza edeceğine samimiyetle inanıyordum</Text><BeginOffset>541</BeginOffset><EndOffset>633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu itikadım yarım saat sürdü</Text><BeginOffset>635</BeginOffset><EndOffset>663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu itikadım yarım saat sürdü</Text><BeginOffset>635</BeginOffset><EndOffset>663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizi kadın erkek ayırdıktan sonra taş döşeli, loş bir daireye soktular</Text><BeginOffset>665</BeginOffset><EndOffset>735</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>693</BeginOffset><EndOffset>698</EndOffset></Span></Conn>
    <Arg1><Span><Text>taş döşeli, loş bir daireye soktular</Text><BeginOffset>699</BeginOffset><EndOffset>735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizi kadın erkek ayırdıktan</Text><BeginOffset>665</BeginOffset><EndOffset>692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bizi kadın erkek ayırdıktan sonra taş döşeli, loş bir daireye soktular</Text><BeginOffset>665</BeginOffset><EndOffset>735</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esvaplarımızı, buhar kazanlarında etüvden geçirilmek üzere duvardaki döner dolaplara teslim ettik</Text><BeginOffset>737</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>790</BeginOffset><EndOffset>795</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvardaki döner dolaplara teslim ettik</Text><BeginOffset>796</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esvaplarımızı, buhar kazanlarında etüvden geçirilmek</Text><BeginOffset>737</BeginOffset><EndOffset>789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Mukabilinde</Text><BeginOffset>836</BeginOffset><EndOffset>847</EndOffset></Span></Conn>
    <Arg1><Span><Text>Esvaplarımızı, buhar kazanlarında etüvden geçirilmek üzere duvardaki döner dolaplara teslim ettik</Text><BeginOffset>737</BeginOffset><EndOffset>834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birimize kaba bezden birer peştamal ile bir çift takunya verildi</Text><BeginOffset>848</BeginOffset><EndOffset>916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Mukabilinde her birimize kaba bezden birer peştamal ile bir çift takunya verildi</Text><BeginOffset>836</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duşların altından çıktığımızda kimin hanımefendi, kimin halayık olduğunu anlamaya imkân kalmamıştı</Text><BeginOffset>918</BeginOffset><EndOffset>1016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıktığımızda</Text><BeginOffset>936</BeginOffset><EndOffset>948</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin hanımefendi, kimin halayık olduğunu anlamaya imkân kalmamıştı</Text><BeginOffset>949</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duşların altından çıktığımızda</Text><BeginOffset>918</BeginOffset><EndOffset>948</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Üstelik</Text><BeginOffset>1018</BeginOffset><EndOffset>1025</EndOffset></Span></Conn>
    <Arg1><Span><Text>Duşların altından çıktığımızda kimin hanımefendi, kimin halayık olduğunu anlamaya imkân kalmamıştı</Text><BeginOffset>918</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ipekli elbisem kazandan on yaşında bir çocuğa olacak kadar küçülmüş olarak döndü</Text><BeginOffset>1026</BeginOffset><EndOffset>1106</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Üstelik ipekli elbisem kazandan on yaşında bir çocuğa olacak kadar küçülmüş olarak döndü</Text><BeginOffset>1018</BeginOffset><EndOffset>1106</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiddetimden ağladım, hatta müdürü nezarete şikâyet etmekle tehdit ettim</Text><BeginOffset>1108</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>1129</BeginOffset><EndOffset>1134</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiddetimden ağladım</Text><BeginOffset>1108</BeginOffset><EndOffset>1127</EndOffset></Span></Arg1>
    <Arg2><Span><Text>müdürü nezarete şikâyet etmekle tehdit ettim</Text><BeginOffset>1135</BeginOffset><EndOffset>1179</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="fakat">
    <Conn/>
    <Arg1><Span><Text>hatta müdürü nezarete şikâyet etmekle tehdit ettim</Text><BeginOffset>1129</BeginOffset><EndOffset>1179</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamcağız beni sükûnetle dinledi ve koğuş numaramı söyledi</Text><BeginOffset>1181</BeginOffset><EndOffset>1239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1214</BeginOffset><EndOffset>1216</EndOffset></Span></Conn>
    <Arg1><Span><Text>Adamcağız beni sükûnetle dinledi</Text><BeginOffset>1181</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koğuş numaramı söyledi</Text><BeginOffset>1217</BeginOffset><EndOffset>1239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Adamcağız beni sükûnetle dinledi ve koğuş numaramı söyledi</Text><BeginOffset>1181</BeginOffset><EndOffset>1239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanımdaki kerevete, güverte yolcularından Giritli bir kadın düşmüştü</Text><BeginOffset>1241</BeginOffset><EndOffset>1309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yanımdaki kerevete, güverte yolcularından Giritli bir kadın düşmüştü</Text><BeginOffset>1241</BeginOffset><EndOffset>1309</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adı Zehra idi</Text><BeginOffset>1311</BeginOffset><EndOffset>1324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adı Zehra idi</Text><BeginOffset>1311</BeginOffset><EndOffset>1324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli yaşlarında, iri kemikli, Türkçeyi Rumca kelimelerle yamayarak konuşan bir duldu</Text><BeginOffset>1326</BeginOffset><EndOffset>1410</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yamayarak</Text><BeginOffset>1383</BeginOffset><EndOffset>1392</EndOffset></Span></Conn>
    <Arg1><Span><Text>konuşan bir duldu</Text><BeginOffset>1393</BeginOffset><EndOffset>1410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elli yaşlarında, iri kemikli, Türkçeyi Rumca kelimelerle yamayarak</Text><BeginOffset>1326</BeginOffset><EndOffset>1392</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Elli yaşlarında, iri kemikli, Türkçeyi Rumca kelimelerle yamayarak konuşan bir duldu</Text><BeginOffset>1326</BeginOffset><EndOffset>1410</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halimi görür görmez bohçasını çözdü ve iki entarisinden yenisini, hiçbir şey sormaksızın önüme bıraktı</Text><BeginOffset>1412</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görür görmez</Text><BeginOffset>1419</BeginOffset><EndOffset>1431</EndOffset></Span></Conn>
    <Arg1><Span><Text>bohçasını çözdü</Text><BeginOffset>1432</BeginOffset><EndOffset>1447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Halimi görür görmez</Text><BeginOffset>1412</BeginOffset><EndOffset>1431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1448</BeginOffset><EndOffset>1450</EndOffset></Span></Conn>
    <Arg1><Span><Text>Halimi görür görmez bohçasını çözdü</Text><BeginOffset>1412</BeginOffset><EndOffset>1447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki entarisinden yenisini, hiçbir şey sormaksızın önüme bıraktı</Text><BeginOffset>1451</BeginOffset><EndOffset>1514</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sormaksızın</Text><BeginOffset>1489</BeginOffset><EndOffset>1500</EndOffset></Span></Conn>
    <Arg1><Span><Text>önüme bıraktı</Text><BeginOffset>1501</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve iki entarisinden yenisini, hiçbir şey sormaksızın</Text><BeginOffset>1448</BeginOffset><EndOffset>1500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve iki entarisinden yenisini, hiçbir şey sormaksızın önüme bıraktı</Text><BeginOffset>1448</BeginOffset><EndOffset>1514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Para vermek istedimse de almadı</Text><BeginOffset>1516</BeginOffset><EndOffset>1547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>istedimse de</Text><BeginOffset>1528</BeginOffset><EndOffset>1540</EndOffset></Span></Conn>
    <Arg1><Span><Text>almadı</Text><BeginOffset>1541</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Para vermek istedimse</Text><BeginOffset>1516</BeginOffset><EndOffset>1537</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Halimi görür görmez bohçasını çözdü ve iki entarisinden yenisini, hiçbir şey sormaksızın önüme bıraktı. Para vermek istedimse de almadı</Text><BeginOffset>1412</BeginOffset><EndOffset>1547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk günler kendisinden uzak durmaya gayret ettim</Text><BeginOffset>1549</BeginOffset><EndOffset>1597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>1599</BeginOffset><EndOffset>1603</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlk günler kendisinden uzak durmaya gayret ettim</Text><BeginOffset>1549</BeginOffset><EndOffset>1597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sarımsak yiyor, uykusunda konuşuyor ve bana herkesin içinde "kızçem" diye hitap ediyordu</Text><BeginOffset>1604</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Zira sarımsak yiyor</Text><BeginOffset>1599</BeginOffset><EndOffset>1618</EndOffset></Span></Arg1>
    <Arg2><Span><Text>uykusunda konuşuyor</Text><BeginOffset>1620</BeginOffset><EndOffset>1639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1640</BeginOffset><EndOffset>1642</EndOffset></Span></Conn>
    <Arg1><Span><Text>uykusunda konuşuyor</Text><BeginOffset>1620</BeginOffset><EndOffset>1639</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana herkesin içinde "kızçem" diye hitap ediyordu</Text><BeginOffset>1643</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zira sarımsak yiyor, uykusunda konuşuyor ve bana herkesin içinde "kızçem" diye hitap ediyordu</Text><BeginOffset>1599</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adada günler birbirinin aynı idi</Text><BeginOffset>1694</BeginOffset><EndOffset>1726</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Adada günler birbirinin aynı idi</Text><BeginOffset>1694</BeginOffset><EndOffset>1726</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahları avluda sıraya girer, fesli bir doktora dilimizi gösterirdik. Öğleden sonra yapılacak yegâne iş, karşı sahildeki bağları ve ağır ağır dönen yel değirmenlerini seyretmekti</Text><BeginOffset>1728</BeginOffset><EndOffset>1907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sabahları avluda sıraya girer</Text><BeginOffset>1728</BeginOffset><EndOffset>1757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>fesli bir doktora dilimizi gösterirdik</Text><BeginOffset>1759</BeginOffset><EndOffset>1797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sabahları avluda sıraya girer, fesli bir doktora dilimizi gösterirdik</Text><BeginOffset>1728</BeginOffset><EndOffset>1797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğleden sonra yapılacak yegâne iş, karşı sahildeki bağları ve ağır ağır dönen yel değirmenlerini seyretmekti</Text><BeginOffset>1799</BeginOffset><EndOffset>1907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Öğleden sonra yapılacak yegâne iş, karşı sahildeki bağları ve ağır ağır dönen yel değirmenlerini seyretmekti</Text><BeginOffset>1799</BeginOffset><EndOffset>1907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erzak getiren kayıkçılar parayı sirke dolu bir çanağın içinden alırlardı</Text><BeginOffset>1909</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Erzak getiren kayıkçılar parayı sirke dolu bir çanağın içinden alırlardı</Text><BeginOffset>1909</BeginOffset><EndOffset>1981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dördüncü gece şiddetli bir titremeyle uyandım</Text><BeginOffset>1983</BeginOffset><EndOffset>2028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Dördüncü gece şiddetli bir titremeyle uyandım</Text><BeginOffset>1983</BeginOffset><EndOffset>2028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alnım ateş gibi yanıyordu</Text><BeginOffset>2030</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Alnım ateş gibi yanıyordu</Text><BeginOffset>2030</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hastalananların adanın arka tarafındaki, gidenin pek dönmediği tecrit barakasına kaldırıldığını hepimiz biliyorduk</Text><BeginOffset>2057</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="gerçi">
    <Conn/>
    <Arg1><Span><Text>Hastalananların adanın arka tarafındaki, gidenin pek dönmediği tecrit barakasına kaldırıldığını hepimiz biliyorduk</Text><BeginOffset>2057</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benimkinin çocukluğumdan kalma, eski bir sıtma olduğuna emindim</Text><BeginOffset>2173</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Lakin</Text><BeginOffset>2238</BeginOffset><EndOffset>2243</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benimkinin çocukluğumdan kalma, eski bir sıtma olduğuna emindim</Text><BeginOffset>2173</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o korku içinde buna kim inanırdı</Text><BeginOffset>2244</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bilakis">
    <Conn/>
    <Arg1><Span><Text>Lakin o korku içinde buna kim inanırdı</Text><BeginOffset>2238</BeginOffset><EndOffset>2276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koğuştakiler farkına vardıkları takdirde beni kendi elleriyle teslim ederlerdi</Text><BeginOffset>2278</BeginOffset><EndOffset>2356</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>2310</BeginOffset><EndOffset>2318</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni kendi elleriyle teslim ederlerdi</Text><BeginOffset>2319</BeginOffset><EndOffset>2356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koğuştakiler farkına vardıkları</Text><BeginOffset>2278</BeginOffset><EndOffset>2309</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="fakat">
    <Conn/>
    <Arg1><Span><Text>Koğuştakiler farkına vardıkları takdirde beni kendi elleriyle teslim ederlerdi</Text><BeginOffset>2278</BeginOffset><EndOffset>2356</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zehra dişlerimin takırtısını işitince usulca yatağıma girdi, beni çocuk gibi göğsüne bastırdı ve ses duyulmasın diye sabaha kadar yüksek sesle horlama taklidi yaptı</Text><BeginOffset>2358</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>işitince</Text><BeginOffset>2387</BeginOffset><EndOffset>2395</EndOffset></Span></Conn>
    <Arg1><Span><Text>usulca yatağıma girdi</Text><BeginOffset>2396</BeginOffset><EndOffset>2417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dişlerimin takırtısını işitince</Text><BeginOffset>2364</BeginOffset><EndOffset>2395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>usulca yatağıma girdi</Text><BeginOffset>2396</BeginOffset><EndOffset>2417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni çocuk gibi göğsüne bastırdı</Text><BeginOffset>2419</BeginOffset><EndOffset>2451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2452</BeginOffset><EndOffset>2454</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni çocuk gibi göğsüne bastırdı</Text><BeginOffset>2419</BeginOffset><EndOffset>2451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ses duyulmasın diye sabaha kadar yüksek sesle horlama taklidi yaptı</Text><BeginOffset>2455</BeginOffset><EndOffset>2522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2470</BeginOffset><EndOffset>2474</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabaha kadar yüksek sesle horlama taklidi yaptı</Text><BeginOffset>2475</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve ses duyulmasın</Text><BeginOffset>2452</BeginOffset><EndOffset>2469</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Halbuki</Text><BeginOffset>2524</BeginOffset><EndOffset>2531</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zehra dişlerimin takırtısını işitince usulca yatağıma girdi, beni çocuk gibi göğsüne bastırdı ve ses duyulmasın diye sabaha kadar yüksek sesle horlama taklidi yaptı</Text><BeginOffset>2358</BeginOffset><EndOffset>2522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hastalığımın ne olduğunu bilmiyordu</Text><BeginOffset>2532</BeginOffset><EndOffset>2567</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Halbuki hastalığımın ne olduğunu bilmiyordu</Text><BeginOffset>2524</BeginOffset><EndOffset>2567</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kolera olsaydım o da benimle beraber ölecekti</Text><BeginOffset>2569</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsaydım</Text><BeginOffset>2576</BeginOffset><EndOffset>2584</EndOffset></Span></Conn>
    <Arg1><Span><Text>o da benimle beraber ölecekti</Text><BeginOffset>2585</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kolera olsaydım</Text><BeginOffset>2569</BeginOffset><EndOffset>2584</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kolera olsaydım o da benimle beraber ölecekti</Text><BeginOffset>2569</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nöbetler gün aşırı geliyordu</Text><BeginOffset>2616</BeginOffset><EndOffset>2644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Nöbetler gün aşırı geliyordu</Text><BeginOffset>2616</BeginOffset><EndOffset>2644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah muayenesinden evvel yanaklarımı tokatlayarak renklendiriyor, doktorun önünden geçerken koluma girip beni adeta taşıyordu</Text><BeginOffset>2646</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tokatlayarak</Text><BeginOffset>2684</BeginOffset><EndOffset>2696</EndOffset></Span></Conn>
    <Arg1><Span><Text>renklendiriyor</Text><BeginOffset>2697</BeginOffset><EndOffset>2711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabah muayenesinden evvel yanaklarımı tokatlayarak</Text><BeginOffset>2646</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sabah muayenesinden evvel yanaklarımı tokatlayarak renklendiriyor</Text><BeginOffset>2646</BeginOffset><EndOffset>2711</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktorun önünden geçerken koluma girip beni adeta taşıyordu</Text><BeginOffset>2713</BeginOffset><EndOffset>2772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>2730</BeginOffset><EndOffset>2738</EndOffset></Span></Conn>
    <Arg1><Span><Text>koluma girip beni adeta taşıyordu</Text><BeginOffset>2739</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doktorun önünden geçerken</Text><BeginOffset>2713</BeginOffset><EndOffset>2738</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>girip</Text><BeginOffset>2746</BeginOffset><EndOffset>2751</EndOffset></Span></Conn>
    <Arg1><Span><Text>beni adeta taşıyordu</Text><BeginOffset>2752</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>koluma girip</Text><BeginOffset>2739</BeginOffset><EndOffset>2751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabah muayenesinden evvel yanaklarımı tokatlayarak renklendiriyor, doktorun önünden geçerken koluma girip beni adeta taşıyordu</Text><BeginOffset>2646</BeginOffset><EndOffset>2772</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulağındaki bir çift altın küpenin kaybolduğunu o günlerde fark ettim</Text><BeginOffset>2774</BeginOffset><EndOffset>2843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kulağındaki bir çift altın küpenin kaybolduğunu o günlerde fark ettim</Text><BeginOffset>2774</BeginOffset><EndOffset>2843</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Denize düşürdüğünü söyledi</Text><BeginOffset>2845</BeginOffset><EndOffset>2871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>Aynı akşam</Text><BeginOffset>2873</BeginOffset><EndOffset>2883</EndOffset></Span></Conn>
    <Arg1><Span><Text>Denize düşürdüğünü söyledi</Text><BeginOffset>2845</BeginOffset><EndOffset>2871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nereden bulduğunu anlayamadığım altı paket kinin getirdi</Text><BeginOffset>2885</BeginOffset><EndOffset>2941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı akşam, nereden bulduğunu anlayamadığım altı paket kinin getirdi</Text><BeginOffset>2873</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsan gençken ne kadar ahmak oluyor</Text><BeginOffset>2943</BeginOffset><EndOffset>2978</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gençken</Text><BeginOffset>2949</BeginOffset><EndOffset>2956</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne kadar ahmak oluyor</Text><BeginOffset>2957</BeginOffset><EndOffset>2978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gençken</Text><BeginOffset>2949</BeginOffset><EndOffset>2956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>İnsan gençken ne kadar ahmak oluyor</Text><BeginOffset>2943</BeginOffset><EndOffset>2978</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu iki hadise arasındaki münasebeti ancak seneler sonra kurabildim</Text><BeginOffset>2980</BeginOffset><EndOffset>3046</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu iki hadise arasındaki münasebeti ancak seneler sonra kurabildim</Text><BeginOffset>2980</BeginOffset><EndOffset>3046</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyileşince borcumu bildiğim tek şeyle ödemek istedim</Text><BeginOffset>3048</BeginOffset><EndOffset>3100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>İyileşince</Text><BeginOffset>3048</BeginOffset><EndOffset>3058</EndOffset></Span></Conn>
    <Arg1><Span><Text>borcumu bildiğim tek şeyle ödemek istedim</Text><BeginOffset>3059</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyileşince</Text><BeginOffset>3048</BeginOffset><EndOffset>3058</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>borcumu bildiğim tek şeyle ödemek istedim</Text><BeginOffset>3059</BeginOffset><EndOffset>3100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İzmir'de bir kışlada bulunan oğluna mektup yazabilmesi için ona elifbayı öğretmeye kalktım</Text><BeginOffset>3102</BeginOffset><EndOffset>3192</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3157</BeginOffset><EndOffset>3161</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona elifbayı öğretmeye kalktım</Text><BeginOffset>3162</BeginOffset><EndOffset>3192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İzmir'de bir kışlada bulunan oğluna mektup yazabilmesi</Text><BeginOffset>3102</BeginOffset><EndOffset>3156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ona elifbayı öğretmeye kalktım</Text><BeginOffset>3162</BeginOffset><EndOffset>3192</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her ikindi sahile iniyor, harfleri bir kamışla ıslak kuma çiziyorduk</Text><BeginOffset>3194</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her ikindi sahile iniyor</Text><BeginOffset>3194</BeginOffset><EndOffset>3218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>harfleri bir kamışla ıslak kuma çiziyorduk</Text><BeginOffset>3220</BeginOffset><EndOffset>3262</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her ikindi sahile iniyor, harfleri bir kamışla ıslak kuma çiziyorduk</Text><BeginOffset>3194</BeginOffset><EndOffset>3262</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gayretli bir talebe olmakla birlikte noktaları lüzumsuz buluyor ve hepsini kelimenin sonuna, toptan koyuyordu</Text><BeginOffset>3264</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>birlikte</Text><BeginOffset>3292</BeginOffset><EndOffset>3300</EndOffset></Span></Conn>
    <Arg1><Span><Text>noktaları lüzumsuz buluyor ve hepsini kelimenin sonuna, toptan koyuyordu</Text><BeginOffset>3301</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gayretli bir talebe olmakla</Text><BeginOffset>3264</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3328</BeginOffset><EndOffset>3330</EndOffset></Span></Conn>
    <Arg1><Span><Text>noktaları lüzumsuz buluyor</Text><BeginOffset>3301</BeginOffset><EndOffset>3327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hepsini kelimenin sonuna, toptan koyuyordu</Text><BeginOffset>3331</BeginOffset><EndOffset>3373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>nihayet</Text><BeginOffset>3389</BeginOffset><EndOffset>3396</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her ikindi sahile iniyor, harfleri bir kamışla ıslak kuma çiziyorduk. Gayretli bir talebe olmakla birlikte noktaları lüzumsuz buluyor ve hepsini kelimenin sonuna, toptan koyuyordu</Text><BeginOffset>3194</BeginOffset><EndOffset>3373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On ikinci gün</Text><BeginOffset>3375</BeginOffset><EndOffset>3388</EndOffset></Span><Span><Text>kendi adını yazmaya muvaffak oldu</Text><BeginOffset>3397</BeginOffset><EndOffset>3430</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>On ikinci gün nihayet kendi adını yazmaya muvaffak oldu</Text><BeginOffset>3375</BeginOffset><EndOffset>3430</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dalga gelip silene kadar başından ayrılmadı</Text><BeginOffset>3432</BeginOffset><EndOffset>3475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3438</BeginOffset><EndOffset>3443</EndOffset></Span></Conn>
    <Arg1><Span><Text>silene kadar</Text><BeginOffset>3444</BeginOffset><EndOffset>3456</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelip</Text><BeginOffset>3438</BeginOffset><EndOffset>3443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>kadar</Text><BeginOffset>3451</BeginOffset><EndOffset>3456</EndOffset></Span></Conn>
    <Arg1><Span><Text>başından ayrılmadı</Text><BeginOffset>3457</BeginOffset><EndOffset>3475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dalga gelip silene</Text><BeginOffset>3432</BeginOffset><EndOffset>3450</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>On ikinci gün nihayet kendi adını yazmaya muvaffak oldu. Dalga gelip silene kadar başından ayrılmadı</Text><BeginOffset>3375</BeginOffset><EndOffset>3475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah sarı bayrak indirildi</Text><BeginOffset>3477</BeginOffset><EndOffset>3511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah sarı bayrak indirildi</Text><BeginOffset>3477</BeginOffset><EndOffset>3511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sandıklarımız iade edilince herkes eski kıyafetine, onunla beraber eski mevkiine büründü</Text><BeginOffset>3513</BeginOffset><EndOffset>3601</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>edilince</Text><BeginOffset>3532</BeginOffset><EndOffset>3540</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes eski kıyafetine, onunla beraber eski mevkiine büründü</Text><BeginOffset>3541</BeginOffset><EndOffset>3601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sandıklarımız iade edilince</Text><BeginOffset>3513</BeginOffset><EndOffset>3540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sandıklarımız iade edilince herkes eski kıyafetine, onunla beraber eski mevkiine büründü</Text><BeginOffset>3513</BeginOffset><EndOffset>3601</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İzmir rıhtımında beni nişanlım ve müstakbel kayınvalidem bekliyordu</Text><BeginOffset>3603</BeginOffset><EndOffset>3670</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>İzmir rıhtımında beni nişanlım ve müstakbel kayınvalidem bekliyordu</Text><BeginOffset>3603</BeginOffset><EndOffset>3670</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabaya bineceğim sırada kalabalığın içinden birinin "Kızçem!" diye seslendiğini duydum</Text><BeginOffset>3672</BeginOffset><EndOffset>3759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>3690</BeginOffset><EndOffset>3696</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalabalığın içinden birinin "Kızçem!" diye seslendiğini duydum</Text><BeginOffset>3697</BeginOffset><EndOffset>3759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabaya bineceğim</Text><BeginOffset>3672</BeginOffset><EndOffset>3689</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>kalabalığın içinden birinin "Kızçem!" diye seslendiğini duydum</Text><BeginOffset>3697</BeginOffset><EndOffset>3759</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayınvalidem o kadını tanıyıp tanımadığımı sordu</Text><BeginOffset>3761</BeginOffset><EndOffset>3809</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Kayınvalidem o kadını tanıyıp tanımadığımı sordu</Text><BeginOffset>3761</BeginOffset><EndOffset>3809</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Vapurdan biri," dedim ve başımı çevirmedim</Text><BeginOffset>3812</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3834</BeginOffset><EndOffset>3836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Vapurdan biri," dedim</Text><BeginOffset>3812</BeginOffset><EndOffset>3833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başımı çevirmedim</Text><BeginOffset>3837</BeginOffset><EndOffset>3854</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Vapurdan biri," dedim ve başımı çevirmedim</Text><BeginOffset>3812</BeginOffset><EndOffset>3854</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aradan elli bir sene, üç harp ve iki koca geçti</Text><BeginOffset>3856</BeginOffset><EndOffset>3903</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Aradan elli bir sene, üç harp ve iki koca geçti</Text><BeginOffset>3856</BeginOffset><EndOffset>3903</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birçok günahımı unuttum</Text><BeginOffset>3905</BeginOffset><EndOffset>3928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3945</BeginOffset><EndOffset>3948</EndOffset></Span></Conn>
    <Arg1><Span><Text>Birçok günahımı unuttum</Text><BeginOffset>3905</BeginOffset><EndOffset>3928</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O basma entari</Text><BeginOffset>3930</BeginOffset><EndOffset>3944</EndOffset></Span><Span><Text>hâlâ sandığımın en üstünde durur</Text><BeginOffset>3949</BeginOffset><EndOffset>3981</EndOffset></Span></Arg2>
  </Relation>
</Document>
