<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç yüz on senesinin ramazanına birkaç gün kala, kasabamızın otuz yıllık muvakkiti Hafız Şemsettin Efendi'nin gözlerine perde indiği şayiası çarşıya yayıldı</Text><BeginOffset>18</BeginOffset><EndOffset>173</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi, Ulu Cami avlusundaki demir parmaklıklı küçük odasında, pirinç aletler ve sararmış cetveller arasında ömür süren, kimseyle ülfet etmeyen bir zattı</Text><BeginOffset>175</BeginOffset><EndOffset>328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Efendi, Ulu Cami avlusundaki demir parmaklıklı küçük odasında, pirinç aletler ve sararmış cetveller arasında ömür süren, kimseyle ülfet etmeyen bir zattı</Text><BeginOffset>175</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ezan onun işaretiyle okunur, iftar topu onun mendiliyle atılırdı</Text><BeginOffset>330</BeginOffset><EndOffset>394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ezan onun işaretiyle okunur</Text><BeginOffset>330</BeginOffset><EndOffset>357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iftar topu onun mendiliyle atılırdı</Text><BeginOffset>359</BeginOffset><EndOffset>394</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Binaenaleyh</Text><BeginOffset>396</BeginOffset><EndOffset>407</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ezan onun işaretiyle okunur, iftar topu onun mendiliyle atılırdı</Text><BeginOffset>330</BeginOffset><EndOffset>394</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mesele yalnız bir ihtiyarın sıhhatinden ibaret sayılamazdı</Text><BeginOffset>408</BeginOffset><EndOffset>466</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>468</BeginOffset><EndOffset>477</EndOffset></Span></Conn>
    <Arg1><Span><Text>Binaenaleyh mesele yalnız bir ihtiyarın sıhhatinden ibaret sayılamazdı</Text><BeginOffset>396</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eşraftan bazıları, geçen seneki oruçlarının sahih olup olmadığını müftüye sormaya başlamışlardı</Text><BeginOffset>478</BeginOffset><EndOffset>573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Filhakika eşraftan bazıları, geçen seneki oruçlarının sahih olup olmadığını müftüye sormaya başlamışlardı</Text><BeginOffset>468</BeginOffset><EndOffset>573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben o vakit on dört yaşında bir yetimdim ve boğaz tokluğuna muvakkithanenin mangalını yakıyordum</Text><BeginOffset>575</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>616</BeginOffset><EndOffset>618</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben o vakit on dört yaşında bir yetimdim</Text><BeginOffset>575</BeginOffset><EndOffset>615</EndOffset></Span></Arg1>
    <Arg2><Span><Text>boğaz tokluğuna muvakkithanenin mangalını yakıyordum</Text><BeginOffset>619</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben o vakit on dört yaşında bir yetimdim ve boğaz tokluğuna muvakkithanenin mangalını yakıyordum</Text><BeginOffset>575</BeginOffset><EndOffset>671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şayianın doğru olduğunu benden iyi bilen yoktu</Text><BeginOffset>673</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>721</BeginOffset><EndOffset>725</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şayianın doğru olduğunu benden iyi bilen yoktu</Text><BeginOffset>673</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki kıştan beri güneşin irtifaını alan da, cetvelden dakikaları çıkaran da bendim</Text><BeginOffset>726</BeginOffset><EndOffset>807</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Zira iki kıştan beri güneşin irtifaını alan da, cetvelden dakikaları çıkaran da bendim</Text><BeginOffset>721</BeginOffset><EndOffset>807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar, ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı. Ben ise arkasında ibrik tutarken dereceyi usulca kulağına fısıldardım</Text><BeginOffset>809</BeginOffset><EndOffset>990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar</Text><BeginOffset>809</BeginOffset><EndOffset>859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı</Text><BeginOffset>861</BeginOffset><EndOffset>919</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>ediyormuşçasına</Text><BeginOffset>886</BeginOffset><EndOffset>901</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaşlarını çatardı</Text><BeginOffset>902</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ipin düştüğü yeri tetkik ediyormuşçasına</Text><BeginOffset>861</BeginOffset><EndOffset>901</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>925</BeginOffset><EndOffset>928</EndOffset></Span></Conn>
    <Arg1><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar, ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı</Text><BeginOffset>809</BeginOffset><EndOffset>919</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>921</BeginOffset><EndOffset>924</EndOffset></Span><Span><Text>arkasında ibrik tutarken dereceyi usulca kulağına fısıldardım</Text><BeginOffset>929</BeginOffset><EndOffset>990</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>tutarken</Text><BeginOffset>945</BeginOffset><EndOffset>953</EndOffset></Span></Conn>
    <Arg1><Span><Text>dereceyi usulca kulağına fısıldardım</Text><BeginOffset>954</BeginOffset><EndOffset>990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben ise arkasında ibrik tutarken</Text><BeginOffset>921</BeginOffset><EndOffset>953</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Efendi her öğle üzeri rubu tahtasıyla avluya çıkar, ipin düştüğü yeri tetkik ediyormuşçasına kaşlarını çatardı. Ben ise arkasında ibrik tutarken dereceyi usulca kulağına fısıldardım</Text><BeginOffset>809</BeginOffset><EndOffset>990</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sırrı aramızda bir kere olsun konuşmuş değildik</Text><BeginOffset>992</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu sırrı aramızda bir kere olsun konuşmuş değildik</Text><BeginOffset>992</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şikâyetlerin çoğalması üzerine kaymakam bey, işi tahkik etmek üzere bizzat geleceğini bildirdi</Text><BeginOffset>1044</BeginOffset><EndOffset>1138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>1067</BeginOffset><EndOffset>1074</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaymakam bey, işi tahkik etmek üzere bizzat geleceğini bildirdi</Text><BeginOffset>1075</BeginOffset><EndOffset>1138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şikâyetlerin çoğalması</Text><BeginOffset>1044</BeginOffset><EndOffset>1066</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>1106</BeginOffset><EndOffset>1111</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizzat geleceğini bildirdi</Text><BeginOffset>1112</BeginOffset><EndOffset>1138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaymakam bey, işi tahkik etmek</Text><BeginOffset>1075</BeginOffset><EndOffset>1105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>kaymakam bey, işi tahkik etmek üzere bizzat geleceğini bildirdi</Text><BeginOffset>1075</BeginOffset><EndOffset>1138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mülkiyeden yeni çıkmış, redingotlu, Frenk gazeteleri okuyan bir gençti</Text><BeginOffset>1140</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Mülkiyeden yeni çıkmış, redingotlu, Frenk gazeteleri okuyan bir gençti</Text><BeginOffset>1140</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nazik bir adam olmakla beraber vazife hususunda hatır gönül tanımadığı söylenirdi</Text><BeginOffset>1212</BeginOffset><EndOffset>1293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beraber</Text><BeginOffset>1235</BeginOffset><EndOffset>1242</EndOffset></Span></Conn>
    <Arg1><Span><Text>vazife hususunda hatır gönül tanımadığı söylenirdi</Text><BeginOffset>1243</BeginOffset><EndOffset>1293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nazik bir adam olmakla</Text><BeginOffset>1212</BeginOffset><EndOffset>1234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>1295</BeginOffset><EndOffset>1302</EndOffset></Span></Conn>
    <Arg1><Span><Text>vazife hususunda hatır gönül tanımadığı söylenirdi</Text><BeginOffset>1243</BeginOffset><EndOffset>1293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geldiği ay, mal müdürünü yedi kuruşluk bir açık için azlettirmişti</Text><BeginOffset>1303</BeginOffset><EndOffset>1369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>vazife hususunda hatır gönül tanımadığı söylenirdi. Nitekim geldiği ay, mal müdürünü yedi kuruşluk bir açık için azlettirmişti</Text><BeginOffset>1243</BeginOffset><EndOffset>1369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi aldığı vakit efendinin elindeki tespih yere düştü</Text><BeginOffset>1371</BeginOffset><EndOffset>1427</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vakit</Text><BeginOffset>1385</BeginOffset><EndOffset>1390</EndOffset></Span></Conn>
    <Arg1><Span><Text>efendinin elindeki tespih yere düştü</Text><BeginOffset>1391</BeginOffset><EndOffset>1427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haberi aldığı</Text><BeginOffset>1371</BeginOffset><EndOffset>1384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Haberi aldığı vakit efendinin elindeki tespih yere düştü</Text><BeginOffset>1371</BeginOffset><EndOffset>1427</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maaşı kesildiği takdirde dul kızı ve üç torunuyla sokakta kalacaktı</Text><BeginOffset>1429</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>1445</BeginOffset><EndOffset>1453</EndOffset></Span></Conn>
    <Arg1><Span><Text>dul kızı ve üç torunuyla sokakta kalacaktı</Text><BeginOffset>1454</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maaşı kesildiği</Text><BeginOffset>1429</BeginOffset><EndOffset>1444</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Maaşı kesildiği takdirde dul kızı ve üç torunuyla sokakta kalacaktı</Text><BeginOffset>1429</BeginOffset><EndOffset>1496</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece sabaha kadar, bitişik odadan gelen öksürüğünü dinledim</Text><BeginOffset>1498</BeginOffset><EndOffset>1559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O gece sabaha kadar, bitişik odadan gelen öksürüğünü dinledim</Text><BeginOffset>1498</BeginOffset><EndOffset>1559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Seher vakti beni yanına çağırdı</Text><BeginOffset>1561</BeginOffset><EndOffset>1592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Seher vakti beni yanına çağırdı</Text><BeginOffset>1561</BeginOffset><EndOffset>1592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Rahlesinin üstünde, kendi hocasından kalma, meşin kaplı, kenarları fare yeniği bir zîc duruyordu</Text><BeginOffset>1594</BeginOffset><EndOffset>1690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Rahlesinin üstünde, kendi hocasından kalma, meşin kaplı, kenarları fare yeniği bir zîc duruyordu</Text><BeginOffset>1594</BeginOffset><EndOffset>1690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitabı bir çevreye sarıp kucağıma koydu</Text><BeginOffset>1692</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sarıp</Text><BeginOffset>1711</BeginOffset><EndOffset>1716</EndOffset></Span></Conn>
    <Arg1><Span><Text>kucağıma koydu</Text><BeginOffset>1717</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitabı bir çevreye sarıp</Text><BeginOffset>1692</BeginOffset><EndOffset>1716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kitabı bir çevreye sarıp kucağıma koydu</Text><BeginOffset>1692</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başına bir hal gelirse onu sahaflara düşürmememi, bildiklerimi de unutmamak için her gün tekrar etmemi tembih etti</Text><BeginOffset>1733</BeginOffset><EndOffset>1847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>gelirse</Text><BeginOffset>1748</BeginOffset><EndOffset>1755</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu sahaflara düşürmememi</Text><BeginOffset>1756</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başına bir hal gelirse</Text><BeginOffset>1733</BeginOffset><EndOffset>1755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1796</BeginOffset><EndOffset>1798</EndOffset></Span></Conn>
    <Arg1><Span><Text>Başına bir hal gelirse onu sahaflara düşürmememi</Text><BeginOffset>1733</BeginOffset><EndOffset>1781</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiklerimi</Text><BeginOffset>1783</BeginOffset><EndOffset>1795</EndOffset></Span><Span><Text>unutmamak için her gün tekrar etmemi tembih etti</Text><BeginOffset>1799</BeginOffset><EndOffset>1847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1809</BeginOffset><EndOffset>1813</EndOffset></Span></Conn>
    <Arg1><Span><Text>her gün tekrar etmemi tembih etti</Text><BeginOffset>1814</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bildiklerimi de unutmamak</Text><BeginOffset>1783</BeginOffset><EndOffset>1808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Başına bir hal gelirse onu sahaflara düşürmememi, bildiklerimi de unutmamak için her gün tekrar etmemi tembih etti</Text><BeginOffset>1733</BeginOffset><EndOffset>1847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben, çocuk aklımla, kendisine türlü hileler teklif ettim</Text><BeginOffset>1849</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1907</BeginOffset><EndOffset>1913</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben, çocuk aklımla, kendisine türlü hileler teklif ettim</Text><BeginOffset>1849</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta olduğunu söyleyebilir yahut aletin tamire gittiğini ileri sürebilirdi</Text><BeginOffset>1914</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>yahut</Text><BeginOffset>1942</BeginOffset><EndOffset>1947</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesela hasta olduğunu söyleyebilir</Text><BeginOffset>1907</BeginOffset><EndOffset>1941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aletin tamire gittiğini ileri sürebilirdi</Text><BeginOffset>1948</BeginOffset><EndOffset>1989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="fakat">
    <Conn/>
    <Arg1><Span><Text>Ben, çocuk aklımla, kendisine türlü hileler teklif ettim. Mesela hasta olduğunu söyleyebilir yahut aletin tamire gittiğini ileri sürebilirdi</Text><BeginOffset>1849</BeginOffset><EndOffset>1989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbirine yanaşmadı</Text><BeginOffset>1991</BeginOffset><EndOffset>2010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="zira">
    <Conn/>
    <Arg1><Span><Text>Hiçbirine yanaşmadı</Text><BeginOffset>1991</BeginOffset><EndOffset>2010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ömrünü halka doğru vakti söylemekle geçirmiş bir adamın, ahir ömründe hükümete yalan söylemesi yakışık almazdı</Text><BeginOffset>2012</BeginOffset><EndOffset>2122</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Hiçbirine yanaşmadı. Ömrünü halka doğru vakti söylemekle geçirmiş bir adamın, ahir ömründe hükümete yalan söylemesi yakışık almazdı</Text><BeginOffset>1991</BeginOffset><EndOffset>2122</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bayramlık cübbesini sandıktan çıkarttı ve sarığını bana yeniden sardırdı</Text><BeginOffset>2124</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2163</BeginOffset><EndOffset>2165</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bayramlık cübbesini sandıktan çıkarttı</Text><BeginOffset>2124</BeginOffset><EndOffset>2162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sarığını bana yeniden sardırdı</Text><BeginOffset>2166</BeginOffset><EndOffset>2196</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bayramlık cübbesini sandıktan çıkarttı ve sarığını bana yeniden sardırdı</Text><BeginOffset>2124</BeginOffset><EndOffset>2196</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün avlu, bayram sabahlarında bile görülmemiş bir kalabalıkla doldu</Text><BeginOffset>2198</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün avlu, bayram sabahlarında bile görülmemiş bir kalabalıkla doldu</Text><BeginOffset>2198</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Esnaf kepenklerini indirmiş, mektep çocukları şadırvanın damına tırmanmıştı</Text><BeginOffset>2274</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Esnaf kepenklerini indirmiş</Text><BeginOffset>2274</BeginOffset><EndOffset>2301</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mektep çocukları şadırvanın damına tırmanmıştı</Text><BeginOffset>2303</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Esnaf kepenklerini indirmiş, mektep çocukları şadırvanın damına tırmanmıştı</Text><BeginOffset>2274</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her zamanki gibi ibriği alıp yerime geçmek istedim</Text><BeginOffset>2351</BeginOffset><EndOffset>2401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>alıp</Text><BeginOffset>2375</BeginOffset><EndOffset>2379</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerime geçmek istedim</Text><BeginOffset>2380</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her zamanki gibi ibriği alıp</Text><BeginOffset>2351</BeginOffset><EndOffset>2379</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Lakin</Text><BeginOffset>2403</BeginOffset><EndOffset>2408</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her zamanki gibi ibriği alıp yerime geçmek istedim</Text><BeginOffset>2351</BeginOffset><EndOffset>2401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaymakamın işaretiyle bir zaptiye beni kolumdan yakaladı ve ta musalla taşının yanına götürdü</Text><BeginOffset>2409</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2466</BeginOffset><EndOffset>2468</EndOffset></Span></Conn>
    <Arg1><Span><Text>Lakin kaymakamın işaretiyle bir zaptiye beni kolumdan yakaladı</Text><BeginOffset>2403</BeginOffset><EndOffset>2465</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ta musalla taşının yanına götürdü</Text><BeginOffset>2469</BeginOffset><EndOffset>2502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Lakin kaymakamın işaretiyle bir zaptiye beni kolumdan yakaladı ve ta musalla taşının yanına götürdü</Text><BeginOffset>2403</BeginOffset><EndOffset>2502</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Efendi, koca avlunun ortasında, elinde artık bir tahta parçasından farkı kalmayan aletiyle yapayalnız kalmıştı</Text><BeginOffset>2504</BeginOffset><EndOffset>2614</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Efendi, koca avlunun ortasında, elinde artık bir tahta parçasından farkı kalmayan aletiyle yapayalnız kalmıştı</Text><BeginOffset>2504</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tahtayı kaldırmadı</Text><BeginOffset>2616</BeginOffset><EndOffset>2634</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Bilakis</Text><BeginOffset>2636</BeginOffset><EndOffset>2643</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tahtayı kaldırmadı</Text><BeginOffset>2616</BeginOffset><EndOffset>2634</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu yavaşça ayaklarının dibine bıraktı ve yüzünü göğe çevirdi</Text><BeginOffset>2644</BeginOffset><EndOffset>2705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2683</BeginOffset><EndOffset>2685</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bilakis onu yavaşça ayaklarının dibine bıraktı</Text><BeginOffset>2636</BeginOffset><EndOffset>2682</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzünü göğe çevirdi</Text><BeginOffset>2686</BeginOffset><EndOffset>2705</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>Bilakis onu yavaşça ayaklarının dibine bıraktı ve yüzünü göğe çevirdi</Text><BeginOffset>2636</BeginOffset><EndOffset>2705</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle derin bir sükût çökmüştü ki kubbedeki güvercinlerin ayak sesleri işitiliyordu</Text><BeginOffset>2707</BeginOffset><EndOffset>2789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Öyle</Text><BeginOffset>2707</BeginOffset><EndOffset>2711</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2737</BeginOffset><EndOffset>2739</EndOffset></Span></Conn>
    <Arg1><Span><Text>derin bir sükût çökmüştü</Text><BeginOffset>2712</BeginOffset><EndOffset>2736</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kubbedeki güvercinlerin ayak sesleri işitiliyordu</Text><BeginOffset>2740</BeginOffset><EndOffset>2789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Öyle derin bir sükût çökmüştü ki kubbedeki güvercinlerin ayak sesleri işitiliyordu</Text><BeginOffset>2707</BeginOffset><EndOffset>2789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu halde ne kadar beklediğimizi bilmiyorum</Text><BeginOffset>2791</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>2835</BeginOffset><EndOffset>2842</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu halde ne kadar beklediğimizi bilmiyorum</Text><BeginOffset>2791</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağ elini kaldırarak "Zevaldir," dedi</Text><BeginOffset>2843</BeginOffset><EndOffset>2880</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kaldırarak</Text><BeginOffset>2853</BeginOffset><EndOffset>2863</EndOffset></Span></Conn>
    <Arg1><Span><Text>Zevaldir," dedi</Text><BeginOffset>2865</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nihayet sağ elini kaldırarak</Text><BeginOffset>2835</BeginOffset><EndOffset>2863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Nihayet sağ elini kaldırarak "Zevaldir," dedi</Text><BeginOffset>2835</BeginOffset><EndOffset>2880</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaymakam, o sabah telgrafhanede ayar ettirdiği altın saatin kapağını açtı</Text><BeginOffset>2882</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kaymakam, o sabah telgrafhanede ayar ettirdiği altın saatin kapağını açtı</Text><BeginOffset>2882</BeginOffset><EndOffset>2955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arada yarım dakika bile fark yoktu</Text><BeginOffset>2957</BeginOffset><EndOffset>2991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Arada yarım dakika bile fark yoktu</Text><BeginOffset>2957</BeginOffset><EndOffset>2991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Maşallah, efendi hazretleri</Text><BeginOffset>2995</BeginOffset><EndOffset>3022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>3024</BeginOffset><EndOffset>3029</EndOffset></Span></Conn>
    <Arg1><Span><Text>Maşallah, efendi hazretleri</Text><BeginOffset>2995</BeginOffset><EndOffset>3022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alete hiç bakmadınız</Text><BeginOffset>3030</BeginOffset><EndOffset>3050</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Fakat alete hiç bakmadınız</Text><BeginOffset>3024</BeginOffset><EndOffset>3050</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baksam da göremem, beyefendi</Text><BeginOffset>3054</BeginOffset><EndOffset>3082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Baksam da</Text><BeginOffset>3054</BeginOffset><EndOffset>3063</EndOffset></Span></Conn>
    <Arg1><Span><Text>göremem, beyefendi</Text><BeginOffset>3064</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Baksam</Text><BeginOffset>3054</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Baksam da göremem, beyefendi</Text><BeginOffset>3054</BeginOffset><EndOffset>3082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz senedir aynı taşın üstünde dururum. Minarenin gölgesi sol yanağımdan çekilince öğle olur</Text><BeginOffset>3084</BeginOffset><EndOffset>3177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu sayede">
    <Conn/>
    <Arg1><Span><Text>Otuz senedir aynı taşın üstünde dururum</Text><BeginOffset>3084</BeginOffset><EndOffset>3123</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Minarenin gölgesi sol yanağımdan çekilince öğle olur</Text><BeginOffset>3125</BeginOffset><EndOffset>3177</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çekilince</Text><BeginOffset>3158</BeginOffset><EndOffset>3167</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğle olur</Text><BeginOffset>3168</BeginOffset><EndOffset>3177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Minarenin gölgesi sol yanağımdan çekilince</Text><BeginOffset>3125</BeginOffset><EndOffset>3167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gelgelelim</Text><BeginOffset>3179</BeginOffset><EndOffset>3189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Minarenin gölgesi sol yanağımdan çekilince öğle olur</Text><BeginOffset>3125</BeginOffset><EndOffset>3177</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulutlu havada bu yanak bir işe yaramıyor</Text><BeginOffset>3190</BeginOffset><EndOffset>3231</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Gelgelelim bulutlu havada bu yanak bir işe yaramıyor</Text><BeginOffset>3179</BeginOffset><EndOffset>3231</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O günlerin hesabını şu çocuk yapar</Text><BeginOffset>3233</BeginOffset><EndOffset>3267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o halde">
    <Conn/>
    <Arg1><Span><Text>O günlerin hesabını şu çocuk yapar</Text><BeginOffset>3233</BeginOffset><EndOffset>3267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem teftişe geldiniz, asıl onu imtihan buyurun</Text><BeginOffset>3269</BeginOffset><EndOffset>3317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>3269</BeginOffset><EndOffset>3274</EndOffset></Span></Conn>
    <Arg1><Span><Text>asıl onu imtihan buyurun</Text><BeginOffset>3293</BeginOffset><EndOffset>3317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teftişe geldiniz</Text><BeginOffset>3275</BeginOffset><EndOffset>3291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Madem teftişe geldiniz, asıl onu imtihan buyurun</Text><BeginOffset>3269</BeginOffset><EndOffset>3317</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İmtihanım ikindiye kadar sürdü</Text><BeginOffset>3319</BeginOffset><EndOffset>3349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İmtihanım ikindiye kadar sürdü</Text><BeginOffset>3319</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaymakamın vilayete ne yazdığını hiçbir zaman öğrenemedim</Text><BeginOffset>3351</BeginOffset><EndOffset>3408</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kaymakamın vilayete ne yazdığını hiçbir zaman öğrenemedim</Text><BeginOffset>3351</BeginOffset><EndOffset>3408</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu kadarını biliyorum ki efendi vefatına kadar maaşını tam aldı, bana da kırk kuruş aylıkla muavinlik ihdas edildi</Text><BeginOffset>3410</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3480</BeginOffset><EndOffset>3482</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu kadarını biliyorum ki efendi vefatına kadar maaşını tam aldı</Text><BeginOffset>3410</BeginOffset><EndOffset>3473</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana</Text><BeginOffset>3475</BeginOffset><EndOffset>3479</EndOffset></Span><Span><Text>kırk kuruş aylıkla muavinlik ihdas edildi</Text><BeginOffset>3483</BeginOffset><EndOffset>3524</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonraları</Text><BeginOffset>3526</BeginOffset><EndOffset>3535</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu kadarını biliyorum ki efendi vefatına kadar maaşını tam aldı, bana da kırk kuruş aylıkla muavinlik ihdas edildi</Text><BeginOffset>3410</BeginOffset><EndOffset>3524</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İstanbul'a gittim ve rasathanede, saniyenin onda birini şaşmayan aletlerin başında saçlarımı ağarttım</Text><BeginOffset>3536</BeginOffset><EndOffset>3637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3554</BeginOffset><EndOffset>3556</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonraları İstanbul'a gittim</Text><BeginOffset>3526</BeginOffset><EndOffset>3553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>rasathanede, saniyenin onda birini şaşmayan aletlerin başında saçlarımı ağarttım</Text><BeginOffset>3557</BeginOffset><EndOffset>3637</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>Sonraları İstanbul'a gittim ve rasathanede, saniyenin onda birini şaşmayan aletlerin başında saçlarımı ağarttım</Text><BeginOffset>3526</BeginOffset><EndOffset>3637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ, açık havada bir cami avlusundan geçerken gayriihtiyari gözlerimi yumduğum olur</Text><BeginOffset>3639</BeginOffset><EndOffset>3723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>3677</BeginOffset><EndOffset>3685</EndOffset></Span></Conn>
    <Arg1><Span><Text>gayriihtiyari gözlerimi yumduğum olur</Text><BeginOffset>3686</BeginOffset><EndOffset>3723</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ, açık havada bir cami avlusundan geçerken</Text><BeginOffset>3639</BeginOffset><EndOffset>3685</EndOffset></Span></Arg2>
  </Relation>
</Document>
